id: removed-after-time-in-state
title: 'The site removed the job for staying held, running or idle too long'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The site's `SYSTEM_PERIODIC_REMOVE` rule, or a workflow system's, limits the time that a job spends in one state, or
  in the queue. `JobStatus == 5` in the expression means that it was on hold too long, and the real fault is what held
  it. `JobStatus == 2` is a run time limit, and `JobStatus == 1` a limit on waiting idle. If the rule has other clauses,
  check which applied.
fix:
  - >-
    Run `condor_history {job} -limit 1 -af LastJobStatus LastHoldReason`.
  - >-
    If the status is 5, look up the hold reason and mend that. If 2, shorten the job or ask for a longer time limit. If
    1, run `condor_q -better-analyze` on the next job to see why it does not match.
  - >-
    Resubmit, unless the status is 4: that job had finished. It worked if the job ends with "Job terminated".
signatures:
  - 'The system macro SYSTEM_PERIODIC_REMOVE expression ''... EnteredCurrentStatus ...'' evaluated to TRUE'
  - 'Removed due to idle time limit'
  - 'Removed due to job being held'
  - 'Not retrying job due to excessive idle time'
  - 'Job automatically removed for being in Held status'
  - 'Application terminated by wrapper because it stay idle too long.'
  - 'killed by the WMAgent for using too much wallclock time (WMAgent) Job status was Pending'
  - 'removed by SYSTEM_PERIODIC_REMOVE due to job held time exceeded'
  - 'removed by SYSTEM_PERIODIC_REMOVE due to job status unchanged time exceeded'
  - 'removed by SYSTEM_PERIODIC_REMOVE due to job staying in queue time exceeded'
explains:
  - site-remove-policy
  - job-removed
  - job-evicted
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
  - title: 'OSPool documentation, policy.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/overview/references/policy.md
  - title: 'CRABServer, DagmanCreator.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanCreator.py
  - title: 'CRABServer, RetryJob.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/RetryJob.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
  - title: 'WMCore, SimpleCondorPlugin.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/BossAir/Plugins/SimpleCondorPlugin.py
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
