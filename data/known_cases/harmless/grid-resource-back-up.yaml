id: grid-resource-back-up
title: 'The grid resource answers again'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The gridmanager went without an answer or a job's status from a remote CE or cluster, and has one again. Jobs carry on
  unless they were held meanwhile.
fix:
  - 'Do nothing, unless a later event says "Detected Down" or "status is unknown" again.'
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
