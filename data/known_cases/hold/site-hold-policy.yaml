id: site-hold-policy
title: 'The site''s policy put the job on hold'
area: hold
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The access point's `SYSTEM_PERIODIC_HOLD` rule became true for this job (hold code 26). The rule is local, so the
  reason text is the best guide. Sites commonly hold jobs that exceed a memory, disk or run time limit, or restart too
  often.
fix:
  - >-
    Read `condor_q {job} -af HoldReason`, and, on the access point, the rule with `condor_config_val -dump
    SYSTEM_PERIODIC_HOLD`.
  - >-
    Compare the attributes that it names with `condor_q {job} -long`. Ask the admin if the rule is unclear.
  - >-
    If the job outgrew a request, raise it with `condor_qedit` and run `condor_release {job}`. Otherwise change the job
    and resubmit. It worked if the job is not held again.
signatures:
  - 'The system macro SYSTEM_PERIODIC_HOLD expression ''...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_HOLD expression'
  - 'put on hold by SYSTEM_PERIODIC_HOLD due to'
  - 'Code 26 Subcode ...'
  - 'going into Hold state (code 26,...)'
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
  - title: 'OSPool documentation, monitor_review_jobs.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/submitting_workloads/monitor_review_jobs.md
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
