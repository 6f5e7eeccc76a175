id: own-periodic-hold
title: "A hold rule in the job's own submit file put it on hold"
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `periodic_hold` expression in the submit file became true (hold code 3). It is usually a limit on run time, memory
  or restarts, and may have been added by a workflow tool or a site's submit defaults. With `periodic_hold_reason` or
  `on_exit_hold_reason`, code 3 comes with the submitter's own words.
fix:
  - >-
    See the rules with `condor_q {job} -af:r PeriodicHold OnExitHold`, and compare the attributes that they name with
    `condor_q {job} -long`.
  - >-
    If the rule compares usage with a request, raise that, as in `condor_qedit {job} RequestMemory <MB>`. If it is your
    own `periodic_hold`, `condor_qedit {job} PeriodicHold false` turns it off for this job.
  - >-
    If the job must run again, run `condor_release {job}`, or mend the job or its rule and resubmit. It worked if the
    job runs and is not held again.
signatures:
  - 'The job attribute PeriodicHold expression ''...'' evaluated to TRUE'
  - 'The job attribute PeriodicHold expression'
  - 'Code 3 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
