id: job-waits-for-deferral-time
title: 'The job is waiting for its deferral time'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `deferral_time` or a `cron_` schedule keeps the job from starting before a set time, which is still ahead. It counts
  seconds since 1970, not milliseconds. A time such as `time() + 3600` never comes: write `QDate + 3600`.
details:
  - 'Job {job} has `DeferralTime = {job.DeferralTime}`.'
  - 'The time now is {job.ServerTime}.'
fix:
  - 'See when that is: `date -d @$(condor_q {job} -af DeferralTime)`. If it is right, wait.'
  - 'Otherwise correct or drop `deferral_time` or the `cron_` lines, remove the job and resubmit.'
  - 'It worked if the job starts at that time.'
when: JobStatus == 1 && DeferralTime > time()
example: |
  JobStatus = 1
  DeferralTime = 1900003600
  ServerTime = 1900000000
explains:
  - job-outside-deferral-window
  - no-match-found
sources:
  - title: 'HTCondor 7491a145f6, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
