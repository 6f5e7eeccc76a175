id: dag-pre-script-failed
title: 'A node''s PRE script failed, so its job was not submitted'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The PRE script of the node exited with a non-zero status or died on a signal; one that could not be started is also
  logged as status 1. DAGMan does not run the job, and fails the node unless a RETRY is left or the status is its
  PRE_SKIP value. The script runs on the access point, in the node's directory, and since 10.4 it sees only a few of
  your environment variables, so a script that works in your shell can fail here.
details:
  - 'The script''s last words were `{script_said}`.'
  - 'The DAG file has `{script_line}`.'
fix:
  - 'Run the script by hand from the node''s directory with the same arguments.'
  - >-
    On 24.0 or later, capture its output: `SCRIPT DEBUG <output file> ALL PRE {node} <script>`. Pass variables with
    `condor_submit_dag -include_env <variable>`.
  - >-
    Mend it. Once the DAG has exited with an error, run the same `condor_submit_dag` command, without `-force`. It
    worked if the log says that the PRE script "completed successfully".
signatures:
  - 'PRE Script of Node {node} failed with status ...'
  - 'PRE Script of Job {node} failed with status ...'
  - 'PRE Script of node {node} died on'
  - 'Error: PRE Script failed with status ...'
  - 'PRE Script of Job {node} died on'
probe_values: [script_said, script_line]
explains:
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor v23.9.6, feature-versions-10-x.rst'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/docs/version-history/feature-versions-10-x.rst
  - title: 'HTCondor V7_8_8, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/dag.cpp
