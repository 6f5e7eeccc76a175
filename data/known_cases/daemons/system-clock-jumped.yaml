id: system-clock-jumped
title: The system clock jumped, and the master restarted its daemons
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  The master saw the clock change by a large step and restarted everything, which evicts an execute node's running jobs.
  The machine was suspended, a virtual machine was paused or moved, or the time was set by hand or by a late first NTP
  sync.
fix:
  - Check `timedatectl`, keep a time service running, and start HTCondor after the clock is set.
  - Turn off sleep on machines that run jobs.
  - The daemons return by themselves. It worked if the message does not recur.
signatures:
  - 'The system clock jumped 3600 seconds unexpectedly. Restarting all daemons'
  - 'The system clocked jumped 3600 seconds unexpectedly. Restarting all daemons'
  - 'Time skip noticed. The system clock jumped approximately 3600 seconds.'
explains:
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
  - title: 'HTCondor v23.9.6, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_master.V6/master.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
