id: shared-port-target-busy
title: A daemon behind the shared port is too busy to take connections
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The shared port daemon could not hand over a connection because the target's queue of waiting connections is full. That daemon,
  usually the schedd or collector, is overloaded or stalled, and its clients see time-outs.
fix:
  - >-
    Look for gaps in the log of the daemon that the message names. For a schedd, check `condor_status -schedd -af Name
    RecentDaemonCoreDutyCycle` (near 1 is saturated).
  - >-
    Remove the load: tight `condor_q` loops, a flood of very short jobs, or a slow disk under the spool. For bursts,
    raise `SOCKET_LISTEN_BACKLOG` (4096 by default) and the kernel's `net.core.somaxconn`, which caps it, and restart
    HTCondor. On an execute node a restart evicts running jobs; those of an access point reconnect if it is back within
    their lease.
  - >-
    It worked if the SharedPortLog stops showing `Resource temporarily unavailable`.
signatures:
  - |-
    SharedPortServer: server was busy, failed to connect to
    Resource temporarily unavailable (11)
explains:
  - daemon-not-answering
  - shared-port-target-missing
sources:
  - title: HTCondor v25.13.2, shared_port_client.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/shared_port_client.cpp
