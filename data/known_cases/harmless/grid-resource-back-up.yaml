id: grid-resource-back-up
title: 'The grid resource answers again'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The gridmanager lost contact with a remote CE or cluster for a while, and has it again. Jobs that were waiting carry on by
  themselves.
fix:
  - 'Do nothing, unless a later "Detected Down Grid Resource" event has no "Back Up" after it.'
signatures:
  - 'Grid Resource Back Up'
  - 'Globus Resource Back Up'
  - 'The job''s remote status is known again'
explains:
  - grid-job-status-unknown
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor V8_8_17, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/condor_event.cpp
