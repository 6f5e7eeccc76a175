id: memory-limit-exceeded
title: 'The job used more memory than it requested and was killed'
area: limits
kind: cause
actor: submitter
basis: documented
cause: >-
  The execute node limits each job to its `request_memory` (through a cgroup or Docker), and the kernel killed this one
  when it ran out of memory. The request is too low or was left at the default, or the program leaks or starts more
  workers than planned. The job may need more than the usage shown, which is the last sample or just the limit.
details:
  - >-
    It was allowed {request_memory} MB.
fix:
  - >-
    Ask for more: `request_memory = {more_memory}` for new jobs, or `condor_qedit {job} RequestMemory {more_memory}` for
    this one (both in MB).
  - >-
    If only a few of many jobs need more, keep the request and submit with `retry_request_memory = {more_memory}` (25.2
    and later). A job held in spite of it has used up the sizes listed.
  - >-
    Once this job asks for more, run `condor_release {job}`. It worked if the job finishes and its log shows memory
    usage below the request.
  - >-
    If the reason says "encountered an out-of-memory event", HTCondor had set no limit: ask the admin to check `dmesg`
    on the node. Do so too if it is held again with far more than it can need, since a whole node running out can give
    the same message (`STARTER_ALWAYS_HOLD_ON_OOM`).
signatures:
  - 'Job has gone over memory limit of {request_memory} megabytes'
  - 'Job has gone over memory limit of {request_memory} megabytes. Peak usage: {memory_usage} megabytes.'
  - 'Job has gone over cgroup memory limit of {request_memory} megabytes'
  - 'Last measured usage: 2100 megabytes. Consider resubmitting with a higher request_memory.'
  - 'Consider resubmitting with a higher request_memory'
  - 'Docker job has gone over memory limit of {request_memory} Mb'
  - 'Job has encountered an out-of-memory event.'
  - 'Job was held due to OOM event'
  - 'Code 34 Subcode 102'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-killed-by-signal
  - output-file-missing
  - job-killed-by-sigkill
  - job-out-of-resources
sources:
  - title: 'HTCondor v25.13.2, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v23.9.6, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor V8_8_17, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'CHTC guides, variable-memory.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/variable-memory.md
