id: memory-limit-exceeded
title: 'The job used more memory than it requested and was killed'
area: limits
kind: cause
actor: submitter
basis: reported
cause: >-
  The execute node limits each job to its `request_memory` (through a cgroup or Docker), and the kernel killed this one
  when it ran out of memory. The request is too low or was left at the default, or the program leaks or starts more
  workers than planned. The usage shown is only the last sample; if it is far below the limit, the job spiked or the
  node itself ran short.
fix:
  - >-
    Compare `condor_q {job} -af RequestMemory MemoryUsage` (both in MB).
  - >-
    Raise `request_memory` well above the limit, doubling it if you do not know the peak: `request_memory = 4GB` for new
    jobs, or `condor_qedit {job} RequestMemory 4096` (MB) for this one.
  - >-
    If only a few jobs need more, add `retry_request_memory = 8GB` (25.2 and later). A job held in spite of it has used
    up the sizes listed.
  - >-
    Run `condor_release {job}`. It worked if the job finishes and its log shows memory usage below the request.
signatures:
  - 'Job has gone over memory limit of 2048 megabytes'
  - 'Job has gone over memory limit of 2048 megabytes. Peak usage: 2100 megabytes.'
  - 'Job has gone over cgroup memory limit of 2048 megabytes'
  - 'Last measured usage: 2100 megabytes. Consider resubmitting with a higher request_memory.'
  - 'Consider resubmitting with a higher request_memory'
  - 'Docker job has gone over memory limit of 2048 Mb'
  - 'Job has encountered an out-of-memory event.'
  - 'Job was held due to OOM event'
  - |-
    Job was held.
    Code 34 Subcode 102
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-killed-by-signal
  - output-file-missing
  - job-killed-by-sigkill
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
