id: daemon-cannot-fork
title: A daemon cannot create new processes
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  fork() failed, so the daemon cannot start shadows, starters or transfers. "Cannot allocate memory" means that the
  machine is short of memory; "Resource temporarily unavailable" that a limit on processes was reached. An access point
  runs one shadow for each running job, so it meets this first. In a StarterLog, "Operation not permitted" means that
  the job could not be given a namespace of its own.
fix:
  - >-
    Check `free -m`, `systemctl show condor -p TasksCurrent -p TasksMax` and "Max processes" in the daemon's
    `/proc/<pid>/limits`.
  - >-
    Raise the limit that was reached or add memory. On an access point, lower `MAX_JOBS_RUNNING` and run
    `condor_reconfig`. A limit below the present count evicts the running jobs in excess.
  - >-
    For "Operation not permitted", allow namespaces in the container or kernel, or turn off `USE_PID_NAMESPACES` and
    `NO_JOB_NETWORKING`, which isolate jobs, and run `condor_reconfig`.
  - >-
    Most jobs retry by themselves, but one that a starter could not fork is held: run `condor_release {job}`. It worked
    if the message stops at full load.
signatures:
  - 'Create Process: fork() for ''/usr/sbin/condor_shadow'' failed'
  - 'Create Process: fork() failed:'
  - 'Create_Thread: fork() failed:'
explains:
  - shadow-spawn-failed
  - starter-spawn-failed
  - create-process-failed
  - daemon-program-missing
sources:
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
