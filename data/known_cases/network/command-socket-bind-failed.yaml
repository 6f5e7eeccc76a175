id: command-socket-bind-failed
title: A daemon cannot bind a command port on its address
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The daemon could not open a port to listen on, so it exits or cannot start a child, such as a shadow. By default it
  listens on every address, so usually the port range is used up or the IP protocol is disabled on the machine. With
  `BIND_ALL_INTERFACES = False`, its address, from `NETWORK_INTERFACE` or `/etc/hosts`, may not be on this machine any
  more. "Sock::bind failed" alone can also come from an outgoing connection; then only that connection fails.
fix:
  - >-
    Widen any `LOWPORT` to `HIGHPORT` range, or its `IN_` form. If the message asks about IPv6 support and the machine
    has none, set `ENABLE_IPV6 = False`.
  - >-
    If `BIND_ALL_INTERFACES` is false, compare `NETWORK_INTERFACE` and this machine's line in `/etc/hosts` with `ip
    -brief address`, and correct whichever is outdated.
  - >-
    Start HTCondor, or restart it if the master is up. On an execute node a restart evicts running jobs; those of an
    access point reconnect if it is back within their lease. It worked if the message stops.
signatures:
  - 'Failed to bind to command ReliSock'
  - 'Make sure your IP address is correct in /etc/hosts'
  - 'BindAnyCommandPort() failed'
  - 'Error: BindAnyCommandPort failed!'
  - 'Sock::bind failed: errno = 99 Cannot assign requested address'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V7_4_2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor v25.13.2, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/sock.cpp
  - title: 'HTCondor V7_8_8, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_daemon_core.V6/daemon_core.cpp
