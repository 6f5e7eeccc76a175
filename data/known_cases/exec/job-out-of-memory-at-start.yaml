id: job-out-of-memory-at-start
title: 'The job ran out of memory before its program could even start'
area: exec
kind: cause
actor: submitter
basis: inferred
cause: >-
  The slot's cgroup memory limit was reached while the job's process was still being set up, and the kernel killed it.
  `request_memory` is far too small, usually because of its unit: a bare number is MB, so `request_memory = 2` asks
  for 2 MB.
fix:
  - >-
    Check the request with `condor_q {job} -af RequestMemory`.
  - >-
    Raise it, as in `condor_qedit {job} RequestMemory 2048`, and write `request_memory = 2GB` in the submit file.
  - >-
    Run `condor_release {job}`. It worked if the job keeps running.
signatures:
  - 'Job was OOM killed by cgroup memory limit before it could start'
  - |-
    Job was held.
    Code 6 Subcode 666670
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
