id: held-job-expired
title: 'The job was removed because it had been on hold too long'
area: limits
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The site's `SYSTEM_PERIODIC_REMOVE` rule clears out jobs that stay held (`JobStatus == 5`) beyond a set time. The real
  fault is whatever put the job on hold earlier.
fix:
  - >-
    Find that reason with `condor_history {job} -limit 1 -af HoldReason LastHoldReason`, or in the job's event log, and
    look it up.
  - >-
    Mend it and resubmit; a removed job cannot be released.
  - >-
    It worked if the new job does not appear in `condor_q -hold`.
signatures:
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression ''JobStatus == 5 && ... EnteredCurrentStatus'
explains:
  - site-remove-policy
  - job-removed
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
  - title: 'OSPool documentation, policy.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/overview/references/policy.md
