id: master-went-away
title: A daemon shut down because its parent process was gone or unreachable
area: daemons
kind: symptom
actor: admin
basis: inferred
cause: >-
  The daemon found that its parent (usually the master; for a starter the startd, for a shadow, gridmanager or DAGMan
  the schedd) had died, or could not send it the first keep-alive. In the second case the parent may be alive but too
  busy to answer, or unreachable at its own address through a firewall, a changed IP address or a security setting.
fix:
  - >-
    Read the parent's log on the same machine at that time, and `journalctl -k` for a kill.
  - >-
    If the parent was alive, look there for `PERMISSION DENIED`, and for a long gap, which suggests that it was
    overloaded or stuck. Otherwise check that the machine can connect to the address in the message and that
    `NETWORK_INTERFACE` is right.
  - >-
    Start HTCondor if the master has gone; otherwise run `condor_reconfig` and `condor_on`. A changed address or
    `NETWORK_INTERFACE` needs a restart, which evicts an execute node's running jobs. It worked if the daemons stay up.
signatures:
  - 'Our parent process (pid 4401) went away; shutting down'
  - 'FAILED TO SEND INITIAL KEEP ALIVE TO OUR PARENT'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor v25.13.2, daemon_keep_alive.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_keep_alive.cpp
