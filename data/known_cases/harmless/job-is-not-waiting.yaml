id: job-is-not-waiting
former_ids:
  - analysed-job-is-running
title: 'The job that was analyzed is not waiting for a slot'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The analysis says that job {job} is running or has completed, so its counts of slots do not matter. It says
  "running" also of a job that is suspended or is sending back its output.
fix:
  - 'If the job misbehaves, run `condor-kb why {job}` on its access point.'
signatures:
  - |-
    12.0:  Job is running.
    The Requirements expression for
  - |-
    12.0:  Job is running.
    Last successful match:
probe_values: [job]
sources:
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
