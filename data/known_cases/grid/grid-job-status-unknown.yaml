id: grid-job-status-unknown
title: 'The gridmanager has had no status for the remote job for a while'
area: grid
kind: symptom
actor: either
basis: inferred
cause: >-
  No status has arrived for 15 minutes, so HTCondor does not know whether the job still runs. The remote service may be
  down or overloaded, the job's credential expired, or the gridmanager was not running. It often clears by itself.
fix:
  - 'Look further down the event log for "The job''s remote status is known again"; if it is there, do nothing.'
  - >-
    Otherwise check the token or proxy, and look for job {job} in your GridmanagerLog on the submitting machine. Each
    user has one: `ls "$(condor_config_val GRIDMANAGER_LOG)"*` lists them.
  - 'It is mended when that event appears.'
signatures:
  - 'The job''s remote status is unknown'
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, basejob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/basejob.cpp
