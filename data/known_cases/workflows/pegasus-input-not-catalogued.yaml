id: pegasus-input-not-catalogued
title: 'Pegasus knows no location for an input file'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  A job has an input that no parent job produces and that the replica catalog does not list.
fix:
  - >-
    Add the file to the replica catalog, or correct its logical name. It worked if `pegasus-plan` succeeds.
signatures:
  - 'Can''t determine a location to transfer input file for lfn'
sources:
  - title: 'Pegasus, StageIn.java'
    url: https://github.com/pegasus-isi/pegasus/blob/7bb616dcbf/src/edu/isi/pegasus/planner/transfer/generator/StageIn.java
