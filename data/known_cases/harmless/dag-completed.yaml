id: dag-completed
title: 'The DAG ran to its end'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  In a `.dagman.out` file, this means that the DAG succeeded despite any earlier warnings. If it has a FINAL node, that
  node alone decides success, so others may still have failed.
fix:
  - >-
    Do nothing if the file's last table of nodes shows 0 under Failed. Otherwise read the failed nodes' errors above it.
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
