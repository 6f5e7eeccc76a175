id: daemon-shutdown-policy
title: A daemon shut itself down as its configuration asks
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  DAEMON_SHUTDOWN or DAEMON_SHUTDOWN_FAST told the daemon to exit, and the master does not restart it; or the startd was
  unclaimed for STARTD_NOCLAIM_SHUTDOWN seconds and stopped all of HTCondor on the machine. Glideins and cloud workers
  do this on purpose when they have been idle or reach their lifetime. It is a fault only if the machine should have
  stayed, or never got a job.
fix:
  - >-
    See the rule with `condor_config_val -v -dump SHUTDOWN`. Lengthen or remove it if the machine should stay, then run
    `condor_reconfig` and `condor_on`, or start HTCondor if the master has gone too.
  - >-
    If it left idle while jobs were waiting, find why they did not match with `condor_q -better-analyze`.
  - >-
    It worked if the machine stays in `condor_status` and takes jobs.
signatures:
  - 'expression "..." evaluated to TRUE: starting graceful shutdown'
  - 'evaluated to TRUE: starting fast shutdown'
  - 'No resources have been claimed for 1200 seconds'
  - 'evaluated to TRUE: starting graceful shutdown'
explains:
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, ResMgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResMgr.cpp
