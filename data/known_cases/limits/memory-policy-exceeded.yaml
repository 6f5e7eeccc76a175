id: memory-policy-exceeded
title: 'A rule stopped the job for using more memory than it requested'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A rule of the execute node, the access point or the job itself compares measured memory use with `request_memory` or a
  fixed cap, and the job went over. The request is too low or was left at the default, or the program's use keeps
  growing. The job was stopped early, so it may need more than was measured. If the message shows a rule with several
  clauses, check that this is the one that applied.
details:
  - >-
    It requested {request_memory} MB, and was last measured at {memory_usage} MB.
fix:
  - >-
    Ask for more than its peak: `request_memory = {more_memory}` for new jobs, or `condor_qedit {job} RequestMemory
    {more_memory}` for a held one (both in MB). In CRAB, raise `JobType.maxMemoryMB`.
  - >-
    If the limit is a fixed cap, a larger request does not help: make the program use less, or ask the admin.
  - >-
    Run `condor_release {job}`, or resubmit a removed job. It worked if the job finishes with usage below the request.
signatures:
  - 'memory usage exceeded request_memory'
  - 'Job in status 2 put on hold by SYSTEM_PERIODIC_HOLD due to memory usage 2500000'
  - 'SYSTEM_PERIODIC_HOLD due to memory usage'
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... ResidentSetSize ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression '... ResidentSetSize ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... MemoryUsage ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression '... MemoryUsage ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... ImageSize ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression '... ImageSize ...' evaluated to TRUE"
  - 'The startd put this job on hold. (At preemption time, WANT_HOLD evaluated to true: ... MemoryUsage'
  - 'Removed due to memory use'
  - 'Job killed by HTCondor due to excessive memory use'
  - 'Application terminated by wrapper because using too much RAM'
  - 'Memory usage higher than'
  - 'peak memory usage exceeded'
  - 'LRMS error: ... job killed: vmem'
relayed_signatures:
  - 'memory usage exceeded'
reason_keywords: [memory, RAM, RSS, MemoryUsage, ResidentSetSize, request_memory, RequestMemory]
explains:
  - site-hold-policy
  - site-remove-policy
  - machine-hold-policy
  - job-removed
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-killed-by-signal
  - output-file-missing
  - job-killed-by-sigkill
  - own-periodic-hold
  - arc-job-failed
sources:
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'OSPool documentation, monitor_review_jobs.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/submitting_workloads/monitor_review_jobs.md
  - title: 'OSPool documentation, retry-request-memory.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/specific_resources/retry-request-memory.md
  - title: 'HTCondor v25.13.2, schedd.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/schedd.rst
  - title: 'CRABServer, DagmanCreator.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanCreator.py
  - title: 'CRABServer, RetryJob.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/RetryJob.py
  - title: 'CRABClient, ClientMapping.py'
    url: https://github.com/dmwm/CRABClient/blob/0cdaf517e9/src/python/CRABClient/ClientMapping.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
