id: dag-node-skipped
title: 'A DAG node was skipped on purpose by its PRE script'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The PRE script exited with the status that the node's PRE_SKIP line names. DAGMan first logs that as a failure, as it
  does any status but 0. It then skips the node's job and POST script, and counts the node as done.
fix:
  - 'Do nothing. If the node should have run, make the script exit with 0, or change the PRE_SKIP value.'
signatures:
  - |-
    PRE Script of Node ... failed with status ...
    PRE_SKIP return value ... indicates we are done (successfully) with node
  - |-
    PRE Script of Job ... failed with status ...
    PRE_SKIP return value ... indicates we are done (successfully) with node
  - 'PRE_SKIP return value ... indicates we are done (successfully) with node'
sources:
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
