id: dag-node-log-not-set
title: 'An old DAGMan cannot use the log line of a node''s submit file'
area: dagman
kind: cause
actor: submitter
basis: inferred
versions: 'before 8.4'
cause: >-
  Old versions of DAGMan follow each node through the `log` file in its submit description, and that name may not hold a
  macro such as $(Cluster). Up to 7.2 the node also fails if the line is missing or the submit file cannot be read.
  Current versions keep a node log of their own and have no such rule; there "macros not allowed" is about the job tag,
  such as `+pegasus_site`, which is then left out.
fix:
  - 'Put a `log` line with a fixed file name in every node''s submit file, and check the submit file''s path.'
  - 'Submit the DAG again. It worked if the node is submitted.'
signatures:
  - 'No ''log ='' value found in submit file'
  - 'macros not allowed in ... in DAG node submit files'
explains:
  - dag-node-submit-failed
sources:
  - title: 'HTCondor V7_4_2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, read_multiple_logs.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/read_multiple_logs.cpp
  - title: 'HTCondor 7491a145f6, node.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/node.cpp
  - title: 'HTCondor V7_2_4, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_2_4/src/condor_dagman/dag.cpp
