id: execute-duration-exceeded
title: 'The job ran longer than its allowed_execute_duration'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The program ran for longer than `allowed_execute_duration` (hold code 47). The clock starts after input transfer, and
  again at each self-checkpoint. The submit file or the site sets the limit: OSPool allows 20 hours, or 40 with
  `+JobDurationCategory = "Long"`. The job needs more time, landed on a slow node, or hung.
details:
  - >-
    Its limit is {job.AllowedExecuteDuration} seconds.
fix:
  - >-
    `condor_q {job} -af AllowedExecuteDuration` shows the limit in seconds. A held job's output is usually not sent
    back: to see a hang, use `condor_tail` on a running one.
  - >-
    If you set it, raise `allowed_execute_duration` in the submit file. For the job that is already queued, run
    `condor_qedit {job} AllowedExecuteDuration {more_time}` and `condor_release {job}`.
  - >-
    If the site set it, resubmit in a longer category, split the work, or checkpoint with `checkpoint_exit_code`. Do not
    release it unchanged: it starts over.
  - >-
    It worked if the job ends with "Job terminated" in its log.
signatures:
  - 'The job exceeded allowed execute duration of'
  - 'Code 47 Subcode 0'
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
  - title: 'OSPool documentation, jobdurationcategory.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/workload_planning/jobdurationcategory.md
