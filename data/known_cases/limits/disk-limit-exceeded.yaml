id: disk-limit-exceeded
title: 'The job used more scratch disk than it requested'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job's scratch folder grew past its `request_disk`, or past a site cap, and the execute node or a site rule stopped
  it. Inputs, unpacked archives, temporary files and output all count. A `request_disk` with no unit is in KiB, which
  often makes it far too small. If the message shows a rule with several clauses, check that this is the one that
  applied.
details:
  - >-
    It requested {request_disk} KB, and was last measured at {disk_usage} KB.
fix:
  - >-
    Ask for more than its peak: `request_disk = {more_disk}` for new jobs, or `condor_qedit {job} RequestDisk
    {more_disk}` for a held one (both in KB). It was stopped early, so it may need more still.
  - >-
    If the limit is a fixed cap, as in CRAB, a larger request does not help: delete archives and temporary files as the
    job goes, or split the work.
  - >-
    Run `condor_release {job}`, or resubmit a removed job. It worked if the job finishes with disk usage below the
    request.
signatures:
  - 'Job has exceeded allocated disk (2.00 GB). Consider increasing the value of request_disk.'
  - 'Job has exceeded request_disk (2.00 GB)'
  - 'Job has exceeded allocated disk'
  - 'Consider increasing the value of request_disk'
  - 'disk usage exceeded allocated disk'
  - "The system macro SYSTEM_PERIODIC_HOLD expression '... DiskUsage ...' evaluated to TRUE"
  - "The system macro SYSTEM_PERIODIC_REMOVE expression '... DiskUsage ...' evaluated to TRUE"
  - 'The startd put this job on hold. (At preemption time, WANT_HOLD evaluated to true: ... DiskUsage'
  - 'Code 34 Subcode 104'
  - 'Removed due to disk usage'
  - 'Not retrying job due to excessive disk usage'
  - 'Application terminated by wrapper because using too much disk.'
  - 'disk usage exceeded request_disk'
  - 'local storage limit on worker node exceeded'
relayed_signatures:
  - 'disk usage exceeded'
reason_keywords: [disk, DiskUsage, request_disk, RequestDisk, local storage, scratch]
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
  - job-out-of-resources
  - own-periodic-hold
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v23.9.6, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'OSPool documentation, policy.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/overview/references/policy.md
  - title: 'CRABServer, DagmanCreator.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanCreator.py
  - title: 'CRABServer, RetryJob.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/RetryJob.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
  - title: 'osg-flock, additional-htcondor-config'
    url: https://github.com/opensciencegrid/osg-flock/blob/ed35cb14f9/ospool-pilot/old/pilot/additional-htcondor-config
  - title: 'IceProd, condor.py'
    url: https://github.com/WIPACrepo/iceprod/blob/d142e63ae8/iceprod/server/plugins/condor.py
