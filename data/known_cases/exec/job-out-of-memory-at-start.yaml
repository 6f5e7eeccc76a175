id: job-out-of-memory-at-start
title: 'The job ran out of memory before its program could even start'
area: exec
kind: cause
actor: submitter
basis: inferred
cause: >-
  The slot's cgroup memory limit was reached while the job's process was still being set up, and the kernel killed it.
  The slot is far too small. By default a node rounds each request up to a multiple of 128 MB, so this usually takes
  both a tiny `request_memory` (a bare number is MB) and a node that gives less, through
  `MODIFY_REQUEST_EXPR_REQUESTMEMORY` or a small static slot.
details:
  - >-
    It requested {request_memory} MB.
fix:
  - >-
    Ask for what the program needs, with a unit in `request_memory`. For this job, run `condor_qedit {job} RequestMemory
    <MB>`.
  - >-
    If the request was already ample, ask the admin to check the slot's memory and cgroup limit on {host}.
  - >-
    Run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Job was OOM killed by cgroup memory limit before it could start'
  - 'Code 6 Subcode 666670'
explains:
  - job-start-failed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
