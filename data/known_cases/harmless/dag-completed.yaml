id: dag-completed
title: 'The DAG ran to its end, so earlier warnings did not stop it'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  DAGMan logs this when the DAG has succeeded. Warnings before it, about versions, odd events or tokens, were survived.
  In a DAG with a FINAL node, that node alone decides success, so others may still have failed.
fix:
  - 'Do nothing if the last table of nodes in the `.dagman.out` file shows 0 under Failed.'
signatures:
  - 'All jobs Completed!'
explains:
  - dag-version-mismatch
  - dag-bad-event
  - idtoken-not-found
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
