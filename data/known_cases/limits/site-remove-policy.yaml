id: site-remove-policy
title: 'The site''s policy removed the job'
area: limits
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The access point's `SYSTEM_PERIODIC_REMOVE` rule became true for this job. The rule is local, so its wording is the
  best guide. Sites commonly remove jobs that exceed a run time, memory or disk limit, restart too often, or stay held
  or queued too long. A reason that begins "CE job" comes from the rule of the site's HTCondor-CE instead.
fix:
  - >-
    Read `condor_history {job} -limit 1 -af RemoveReason LastHoldReason`, and the rule with `condor_config_val -dump
    SYSTEM_PERIODIC_REMOVE`. For a "CE job", ask that site for the rule; "job completed over ... days ago" only cleared
    away a finished job, which need not run again.
  - >-
    Compare the attributes that it names with `condor_history {job} -limit 1 -long`, and change the job to fit, usually
    with a larger request or a shorter run. Ask the admin if it is unclear.
  - >-
    Resubmit; a removed job cannot be released. It worked if the job ends with "Job terminated".
signatures:
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression ''...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression'
  - 'job removed by SYSTEM_PERIODIC_REMOVE due to'
explains:
  - job-removed
  - job-evicted
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
  - title: 'OSPool documentation, policy.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/overview/references/policy.md
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
