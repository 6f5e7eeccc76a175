id: port-already-in-use
title: A daemon cannot listen because its port is already in use
area: network
kind: cause
actor: admin
basis: reproduced
cause: >-
  Another process already holds the port, normally 9618, so the shared port daemon or collector exits and the master
  keeps restarting it. Usually it is a second HTCondor (a personal one, a container, or daemons left from an earlier
  start). The question about IPv4 support in the message is misleading if the line before says `Address already in use`.
  `Sock::bind failed` alone, in a daemon that carries on, can be a harmless clash on a random port.
fix:
  - >-
    See who holds the port that the message names; for 9618: `ss -ltunp 'sport = :9618'`. If nobody does, read the errno
    on the line before: 13 is a port below 1024 without root, and 99 an address in `NETWORK_INTERFACE` that this machine
    does not have.
  - >-
    Stop that process if nobody needs it, or move this HTCondor to a free port with `SHARED_PORT_PORT`. If it runs the
    collector, set `COLLECTOR_PORT` instead, and give clients the new port in `COLLECTOR_HOST`.
  - >-
    Restart HTCondor. On an execute node a restart evicts running jobs; those of an access point reconnect if it is back
    within their lease. It worked if the message stops and the daemon stays up.
signatures:
  - 'Sock::bind failed: errno = 98 Address already in use'
  - 'Failed to listen on TCP socket <192.0.2.1:9618>: (errno = 98) Address already in use'
  - 'bind failed: WSAError = 10048'
  - 'Failed to listen(9618) on TCP/IPv4 command socket'
  - 'Failed to listen(9618) on TCP command socket'
  - 'Failed to bind(9618) on UDP command socket'
  - 'Failed to bind to UDP command port 9618'
explains:
  - daemon-fatal-error
  - daemon-exited
  - command-socket-bind-failed
  - collector-unreachable
  - shared-port-target-missing
sources:
  - title: HTCondor v25.13.2, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/sock.cpp
  - title: HTCondor v25.13.2, reli_sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V7_4_2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_daemon_core.V6/daemon_core.cpp
