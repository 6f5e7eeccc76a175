id: dag-post-script-failed
title: 'A node''s POST script reported failure'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The POST script exited with a non-zero status or died on a signal, and its result decides whether the node succeeded.
  Many POST scripts only check the job, so the fault is often the job's: the Error line gives both statuses, and "DAGMAN
  error 0" there means that the job exited with 0. In that case the script itself failed or did not find the expected
  output. A script that could not be started is also logged as status 1.
details:
  - 'The script''s last words were `{script_said}`.'
  - 'The job itself exited 0. It was the script that then {script_ending}, on the access point.'
  - 'The DAG file has `{script_line}`.'
fix:
  - 'If the job''s status is not 0, start with the job: `condor-kb why <DAG file>` reads its `log` and `error` files.'
  - >-
    Otherwise run the script by hand from the node's directory. On 24.0 or later, capture its output with `SCRIPT DEBUG
    <output file> ALL POST {node} <script>`.
  - >-
    Mend it. Once the DAG has exited with an error, run the same `condor_submit_dag` command, without `-force`; the
    whole node runs again. It worked if the POST script "completed successfully".
exact_fix:
  - >-
    Run the script by hand from the node's directory, to see why it {script_ending}. It may miss an output file, or
    another of the node's jobs may have failed.
  - 'On 24.0 or later, capture its output with `SCRIPT DEBUG <output file> ALL POST {node} <script>`.'
  - >-
    Mend it. Once the DAG has exited with an error, run the same `condor_submit_dag` command, without `-force`; the
    whole node runs again. It worked if the POST script "completed successfully".
signatures:
  - 'POST Script of Node {node} failed with status ...'
  - 'POST Script failed with status ...'
  - 'POST Script died on signal ...'
  - 'POST Script of node {node} died on signal ...'
probe_values: [script_said, script_ending, script_line]
explains:
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor V7_8_8, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/dag.cpp
