id: job-duration-exceeded
title: 'The job ran longer than its allowed_job_duration'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job stayed in the running state for longer than the time limit in `allowed_job_duration`, which includes file
  transfer (hold code 46). The submit file or the site sets it. The job needs more time, spent long on transfers, or
  hung.
details:
  - >-
    Its limit is {job.AllowedJobDuration} seconds.
fix:
  - >-
    See the limit, in seconds, with `condor_q {job} -af AllowedJobDuration`, and check in the job log how long the
    transfers took.
  - >-
    If you set it, raise `allowed_job_duration` in the submit file. For the job that is already queued, run
    `condor_qedit {job} AllowedJobDuration {more_time}` and `condor_release {job}`. The job starts over.
  - >-
    If the site set it, split the work or ask for a longer limit.
  - >-
    It worked if the job ends with "Job terminated" in its log.
signatures:
  - 'The job exceeded allowed job duration of'
  - 'Code 46 Subcode 0'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
