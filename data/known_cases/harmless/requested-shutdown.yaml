id: requested-shutdown
title: 'The daemon was told to shut down'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  SIGTERM (graceful) and SIGQUIT (fast) are how HTCondor stops a daemon; neither is a crash. A starter logs
  "ShutdownFast all jobs" at the end of most jobs, whatever ended them, and after errors of its own. A shadow is stopped
  when its job is vacated, and a gridmanager when it has no jobs left. Other daemons usually get the signal from
  `condor_off`, `condor_restart` or the service manager.
fix:
  - 'Do nothing if the stop was expected.'
  - >-
    If not, read the lines just before, then the same second in the StartLog and ShadowLog for a starter, the SchedLog
    for a shadow, the MasterLog for a daemon under the master, or the system journal for the master.
signatures:
  - 'Got SIGQUIT. Performing fast shutdown.'
  - 'Got SIGTERM. Performing graceful shutdown.'
  - 'ShutdownFast all jobs.'
  - 'ShutdownGraceful all jobs.'
  - 'Got SIGTERM. Performing peaceful shutdown.'
sources:
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor V9_0_17, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
