id: create-process-failed
title: 'HTCondor could not create a process'
area: exec
kind: symptom
actor: either
basis: inferred
cause: >-
  HTCondor tried to start a program and failed. The reason is at the end of this line, or just before it in the log of
  the machine that tried. For a job it is usually an executable that is missing, lacks execute permission or was built
  for another platform.
fix:
  - >-
    On the execute machine, read this line and those before it in the slot's StarterLog (in `condor_config_val LOG`). If a
    daemon was being started, read its parent's log.
  - >-
    For a held job, `condor_q {job} -af HoldReason` gives the errno.
  - >-
    Paste those lines here for the cause.
signatures:
  - 'Create_Process(/var/execute/dir_31/run.sh, ...) failed'
  - 'Create_Process() failed.'
  - 'Create_Process: CreateProcess failed'
explains:
  - shadow-exception
  - job-requeued
  - starter-connection-lost
  - reconnect-failed
  - connection-lost
  - connection-failed
  - starter-exited
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V7_4_2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V6_8_4, os_proc.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_starter.V6.1/os_proc.C
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor V8_8_17, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/docker-api.cpp
