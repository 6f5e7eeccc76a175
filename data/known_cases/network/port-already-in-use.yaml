id: port-already-in-use
title: A daemon cannot listen on its port, usually because it is taken
area: network
kind: cause
actor: admin
basis: reproduced
cause: >-
  The shared port daemon or collector cannot take its port, normally 9618, so it exits and the master keeps restarting
  it. `Address already in use` means that another process holds it, usually a second HTCondor (a personal one, a
  container, or leftover daemons); the question about IPv4 support is then misleading. `Sock::bind failed` alone, in a
  daemon that carries on, can be a harmless clash on a random port.
fix:
  - >-
    See who holds the port that the message names; for 9618: `ss -ltunp 'sport = :9618'` as root, or `netstat -ano` on
    Windows. If nobody does, read the errno on the line before: 13 is a port below 1024 without root, and 99 an address
    in `NETWORK_INTERFACE` that this machine does not have.
  - >-
    Stop that process if nobody needs it, or move this HTCondor to a free port with `SHARED_PORT_PORT`. If it runs the
    collector, set `COLLECTOR_PORT` instead, and put the new port in every machine's `COLLECTOR_HOST`.
  - >-
    Restart HTCondor. On an execute node this evicts running jobs. It worked if the message stops and the daemon stays
    up.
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
