id: dag-all-nodes-skips-final
title: 'An ALL_NODES line passes over the FINAL node'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  A RETRY, PRIORITY, CATEGORY or ABORT-DAG-ON line for `ALL_NODES` does not apply to the FINAL node. DAGMan notes that,
  gives the setting to the other nodes, and runs the DAG.
fix:
  - 'Do nothing. If the DAG failed, the cause is in another line.'
signatures:
  - 'skipping node ... because final nodes cannot have RETRY specifications'
  - 'skipping node ... because final nodes cannot have PRIORITY specifications'
  - 'skipping node ... because final nodes cannot have CATEGORY specifications'
  - 'skipping node ... because final nodes cannot have ABORT-DAG-ON specification'
sources:
  - title: 'HTCondor 7491a145f6, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/parse.cpp
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
