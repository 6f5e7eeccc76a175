id: job-is-not-waiting
title: 'The job that was analyzed is not waiting for a slot'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The analysis says that job {job} is running or has completed, so its counts of slots do not matter.
fix:
  - 'If the job misbehaves, run `condor-kb why {job}` on its access point.'
probe_values: [job]
sources:
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
