id: log-last-touched-unavailable
title: 'The daemon started a new log file'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  At start-up a daemon notes when its log was last written. "No such file or directory" here only means that the log did not
  exist yet, as on a first start or after the logs were cleared.
fix:
  - 'Do nothing. If the daemon has a problem, it is in the lines after the start-up banner.'
signatures:
  - 'Log last touched time unavailable (No such file or directory)'
sources:
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
