id: job-evicted-again-and-again
title: 'The job is evicted again and again'
area: idle
kind: symptom
actor: submitter
basis: reproduced
cause: >-
  Each run is stopped early. The job probably outlasts its slots, meets the same machine policy, or keeps losing its
  connection. That does little harm if it resumes from checkpoints.
details:
  - 'Job {job} has started {starts} times and was evicted {evictions} times.'
  - 'Its longest run lasted {longest} seconds.'
fix:
  - >-
    Find the reason in the job's event log, where recent versions put it under "Job was evicted", or in the StartLog of
    {host}.
  - >-
    If it runs too long, split the job into shorter ones, or save its state with
    `checkpoint_exit_code`.
  - >-
    If you change the job, remove the old one if it is still queued, and resubmit. It worked if the log ends with "Job
    terminated".
probe_values: [evictions, longest]
explains:
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor 7491a145f6, self-checkpointing-applications.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/self-checkpointing-applications.rst
  - title: 'HTCondor 7491a145f6, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/condor_holdcodes.h
