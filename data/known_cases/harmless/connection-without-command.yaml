id: connection-without-command
title: 'Something connected to a daemon and sent no command'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  A peer opened a connection and closed it, or fell silent, before sending a command. Port scans and monitoring probes do this,
  and so does a daemon that drops its cached connection when it exits.
fix:
  - 'Do nothing if it is occasional.'
  - 'If it repeats for one of your own machines and no probe runs there, read its logs for timeouts.'
signatures:
  - 'DaemonCore: Can''t receive command request from 192.0.2.7 (perhaps a timeout?)'
sources:
  - title: 'HTCondor v25.13.2, daemon_command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_command.cpp
