id: grid-job-status-unknown
title: 'The gridmanager has had no status for the remote job for a while'
area: grid
kind: symptom
actor: either
basis: inferred
cause: >-
  Status queries for this job have gone unanswered, so HTCondor does not know whether it is still running. The remote service
  may be down or overloaded, or the job's credential may have expired. It often clears by itself.
fix:
  - 'Look further down the event log for "The job''s remote status is known again"; if it is there, do nothing.'
  - >-
    Otherwise look for job {job} in your GridmanagerLog on the submitting machine, and check the token or proxy. Each user has
    one: `ls "$(condor_config_val GRIDMANAGER_LOG)"*` lists them.
  - 'It is mended when the event log says that the status is known again.'
signatures:
  - 'The job''s remote status is unknown'
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, basejob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/basejob.cpp
