id: ccb-server-unreachable
title: The daemon cannot stay connected to its CCB server
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  A daemon behind NAT or a firewall keeps a connection to a broker (CCB), normally the collector, and nobody can reach
  it without one. That connection failed. The collector is down or not listening on that port, an outbound firewall
  blocks it, NAT drops it when idle, or the collector does not accept this daemon. One failure followed by `registered
  with CCB server` does no harm.
fix:
  - >-
    From this machine run `nc -vz <host> <port>` for the server in the message, and check `CCB_ADDRESS`.
  - >-
    Check on the central manager that the collector for that port is running, and allow outbound TCP to it.
  - >-
    If the port answers, look in the CollectorLog for a failed authentication or `PERMISSION DENIED` for this machine,
    and mend that.
  - >-
    If the connection dies at regular intervals, lower `CCB_HEARTBEAT_INTERVAL` (300 seconds by default).
  - >-
    It worked if the log shows `CCBListener: registered with CCB server`.
signatures:
  - 'CCBListener: connection to CCB server cm.example.org failed; will try to reconnect in 60 seconds'
  - 'CCBListener: connection to CCB server ... failed'
  - 'CCBListener: failed to receive message from CCB server'
  - 'CCBListener: no activity from CCB server in 900s; assuming connection is dead'
explains:
  - collector-unreachable
  - connection-failed
  - connection-lost
sources:
  - title: HTCondor v25.13.2, ccb_listener.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_listener.cpp
  - title: HTCondor v25.13.2, networking.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
