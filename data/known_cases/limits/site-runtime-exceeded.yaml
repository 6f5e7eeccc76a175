id: site-runtime-exceeded
title: 'The job ran longer than its time limit'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The site, its batch system or the job's own `periodic_hold` caps the wall time of one run (`RemoteWallClockTime` adds
  up all runs, and `cput` is CPU time), and the job was held or removed at that limit. The work needs longer, or the
  program hung. If an expression is shown, check that its time clause is the one that applied: `EnteredCurrentStatus`
  with `JobStatus == 1` limits the wait, not the run. CRAB also says "wall clock limit" of a job that had long been idle
  when its task's life ended. Galaxy's "Maximum wallclock time exceeded" counts from the first start, waits included.
details:
  - >-
    It ran for {run_time} seconds.
fix:
  - >-
    Check the job's output to tell slow progress from a hang. If none came back, watch the next run with `condor_tail`.
  - >-
    If the rule was about waiting, run `condor_q -better-analyze` on the next job to see why it does not match.
  - >-
    Ask for a longer run time in the way your site documents (OSPool has `+JobDurationCategory = "Long"`), or raise your
    own `periodic_hold` limit.
  - >-
    If that is not enough, split the work into shorter jobs, or save progress with `checkpoint_exit_code`.
  - >-
    Resubmit. It worked if the job ends with "Job terminated" in its log.
signatures:
  - 'runtime exceeded maximum (86400 seconds)'
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... RemoteWallClockTime ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression '... RemoteWallClockTime ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... JobCurrentStartDate ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression '... JobCurrentStartDate ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... EnteredCurrentStatus ...' evaluated to TRUE"
  - 'Removed due to wall clock limit'
  - 'Not retrying job due to wall clock limit'
  - 'Application terminated by wrapper because using too much Wall Clock time.'
  - 'killed by the WMAgent for using too much wallclock time (WMAgent) Job status was Running'
  - 'Maximum wallclock time exceeded'
  - 'Job runtime longer than reserved'
  - 'LRMS error: ... job killed: wall'
  - 'LRMS error: ... job killed: cput'
  - 'execution time limit exceeded'
relayed_signatures:
  - 'runtime exceeded maximum'
reason_keywords: [wall time, walltime, wall clock, wallclock, run time, runtime, CPU time, time limit, MaxRuntime, running for, ran for, too long, hours, hrs, lifetime, duration, execution time, JobFlavour]
explains:
  - site-hold-policy
  - site-remove-policy
  - machine-hold-policy
  - job-removed
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - own-periodic-hold
  - arc-job-failed
sources:
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
  - title: 'OSPool documentation, policy.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/overview/references/policy.md
  - title: 'OSPool documentation, jobdurationcategory.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/workload_planning/jobdurationcategory.md
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
  - title: 'CRABServer, DagmanCreator.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanCreator.py
  - title: 'CRABServer, RetryJob.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/RetryJob.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
  - title: 'infrastructure-playbook, condor_config.local.j2'
    url: https://github.com/usegalaxy-eu/infrastructure-playbook/blob/c72d9ede16/templates/htcondor/condor_config.local.j2
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
  - title: 'IceProd, condor.py'
    url: https://github.com/WIPACrepo/iceprod/blob/d142e63ae8/iceprod/server/plugins/condor.py
