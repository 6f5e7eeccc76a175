id: requested-shutdown
title: 'The daemon was told to shut down'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  SIGTERM (graceful) and SIGQUIT (fast) are how HTCondor stops a daemon; neither is a crash. A starter gets one at the
  end of most jobs, whatever ended them, and then logs "ShutdownFast all jobs"; it logs that too when it gives up after
  an error of its own. Other daemons get one from `condor_off`, `condor_restart` or the service manager, or send it to
  themselves when their parent has died or `DAEMON_SHUTDOWN` is true.
fix:
  - 'Do nothing if the stop was expected.'
  - >-
    If not, read the lines just before, then the sender's log for the same second: the StartLog and ShadowLog for a
    starter, the MasterLog for another daemon, the system journal for the master.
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
