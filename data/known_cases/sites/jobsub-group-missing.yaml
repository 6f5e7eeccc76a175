id: jobsub-group-missing
title: 'jobsub was not told your experiment'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  On Fermilab's machines the `jobsub_` and `condor_` commands need a group to fetch a token for.
fix:
  - >-
    Add `-G <experiment>`, or export `GROUP`. It worked if the command runs.
signatures:
  - 'needs -G group or $GROUP in the environment.'
sources:
  - title: 'jobsub_lite, condor_submit'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/bin/condor_submit
