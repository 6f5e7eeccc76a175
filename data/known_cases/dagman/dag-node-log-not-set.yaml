id: dag-node-log-not-set
title: 'An old DAGMan cannot use the log line of a node''s submit file'
area: dagman
kind: cause
actor: submitter
basis: inferred
versions: 'before 8.4'
cause: >-
  Old versions of DAGMan follow each node through the `log` file in its submit description, and that name may not hold a
  macro such as $(Cluster). Up to 7.2 the node then fails, as it does if the line is missing or the submit file cannot
  be read; 7.4 and later use a default log instead. Current versions have no such rule. If the message names a job tag
  such as `+pegasus_site`, only that tag is left out, and the node still runs.
fix:
  - 'Put a `log` line with a fixed file name in every node''s submit file, and check the submit file''s path.'
  - >-
    If the node failed, submit the DAG again. It worked if the new run does not log this message.
signatures:
  - 'No ''log ='' value found in submit file'
  - 'macros not allowed in log file name in DAG node submit files'
  - 'macros (''$(...'') not allowed in log file name (...) in DAG node submit files'
explains:
  - dag-node-submit-failed
sources:
  - title: 'HTCondor V7_4_2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V7_2_4, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_2_4/src/condor_dagman/dag.cpp
  - title: 'HTCondor V7_8_8, read_multiple_logs.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_utils/read_multiple_logs.cpp
  - title: 'HTCondor V7_4_2, job.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_dagman/job.cpp
  - title: 'HTCondor 7491a145f6, node.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/node.cpp
