id: too-many-restarts
title: 'The job was restarted more often than the site''s policy allows'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A site rule holds or removes jobs that keep starting without finishing. The count is not the fault: each attempt was
  evicted, lost its node, or failed and was retried or released. Often the job outlasts its slots. If the message shows
  a rule with several clauses, check which applied.
details:
  - >-
    It has started {starts} times.
fix:
  - >-
    See in the job's event log how each attempt ended; `condor-kb why {job}` finds and reads it.
  - >-
    Mend that; for evictions, shorten the job or checkpoint with `checkpoint_exit_code`.
  - >-
    Resubmit, since a released job keeps its count and is held again. It worked if the new job ends with "Job
    terminated" after few starts.
signatures:
  - 'The system macro SYSTEM_PERIODIC_HOLD expression ''... JobRunCount ...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression ''... JobRunCount ...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_HOLD expression ''... NumJobStarts ...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression ''... NumJobStarts ...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_HOLD expression ''... NumShadowStarts ...'' evaluated to TRUE'
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression ''... NumShadowStarts ...'' evaluated to TRUE'
  - 'Second start not allowed'
  - 'removed by SYSTEM_PERIODIC_REMOVE due to job restarted undesirably'
reason_keywords: [restarts, restarted, NumJobStarts, JobRunCount, NumShadowStarts]
explains:
  - site-hold-policy
  - site-remove-policy
  - job-removed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
  - title: 'OSPool documentation, policy.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/overview/references/policy.md
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
