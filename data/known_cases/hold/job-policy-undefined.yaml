id: job-policy-undefined
title: 'A job policy expression evaluated to UNDEFINED'
area: hold
kind: cause
actor: submitter
basis: inferred
cause: >-
  An expression such as `periodic_hold`, `periodic_remove` or `on_exit_remove` was neither true nor false, so the job
  was held (code 5). It names an attribute that is misspelt or not set yet: `ExitCode` is absent after a signal, and
  usage attributes before the first run. From 9.1.3 those three no longer hold a job this way; `TimerRemove` does.
fix:
  - >-
    Check each attribute in the expression against `condor_q {job} -long`.
  - >-
    Make it false when a value is missing, as in `periodic_hold = (<your expression>) =?= true`. For
    `on_exit_remove`, where false runs the job again, write `=!= false` instead. `TimerRemove` must be a time in
    seconds since 1970, and false removes the job at once: correct it or take it out.
  - >-
    Remove the job and resubmit, unless an `on_exit_` rule held it and its output is complete. It worked if the job is
    not held again.
signatures:
  - 'The job attribute TimerRemove expression ''...'' evaluated to UNDEFINED'
  - 'The job attribute PeriodicRelease expression ''...'' evaluated to UNDEFINED'
  - 'The job attribute PeriodicHold expression ''...'' evaluated to UNDEFINED'
  - 'The job attribute PeriodicRemove expression ''...'' evaluated to UNDEFINED'
  - 'The job attribute OnExitHold expression ''...'' evaluated to UNDEFINED'
  - 'The job attribute OnExitRemove expression ''...'' evaluated to UNDEFINED'
  - 'Code 5 Subcode 0'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - own-periodic-hold
  - own-periodic-remove
  - own-on-exit-hold
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
  - title: 'HTCondor V9_0_17, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor V10_0_9, development-release-series-91.rst'
    url: https://github.com/htcondor/htcondor/blob/V10_0_9/docs/version-history/development-release-series-91.rst
