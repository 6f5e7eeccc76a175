id: dag-final-node-misused
title: 'The DAG uses a FINAL or SERVICE node in a way that is not allowed'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A DAG may have one FINAL node, which runs last whatever happened before. It cannot be in a splice, and it takes no
  RETRY, PRIORITY, CATEGORY or ABORT-DAG-ON line. A SERVICE or PROVISIONER node takes no RETRY, PRIORITY or CATEGORY
  either. DAGMan stops before it runs any node.
fix:
  - 'Delete the line that the message names, if it is a RETRY, PRIORITY, CATEGORY or ABORT-DAG-ON line.'
  - 'Keep one FINAL line, in the top DAG file; a part that needs its own FINAL node can be a SUBDAG EXTERNAL.'
  - >-
    Run `condor_submit_dag -update_submit <DAG file>` with your usual options. It worked if the `.dagman.out` file shows
    nodes being submitted.
signatures:
  - 'Error: DAG already has a final node ...; attempting to add final node'
  - 'has a final node; splices cannot have final nodes'
  - 'ERROR: Splice ... has a FINAL node. This is not permitted.'
  - 'Final ... cannot have RETRY specification'
  - 'Final ... cannot have PRIORITY specification'
  - 'Final ... cannot have CATEGORY specification'
  - 'Final ... cannot have ABORT-DAG-ON specification'
  - 'ERROR: FINAL node ... cannot have an ABORT-DAG-ON specification.'
  - 'ERROR: RETRY node ... can not have a retry specification'
  - 'ERROR: PRIORITY node ... can not have a priority'
  - 'ERROR: CATEGORY node ... can not be added to a category'
  - 'SERVICE node ... cannot have RETRY specification'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor 7491a145f6, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/parse.cpp
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
