id: ip-protocol-mismatch
title: The two sides use no common IP version
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The other daemon advertises only IPv6 addresses and this side uses only IPv4, or the reverse. HTCondor then tries the
  main address anyway, which fails if this machine has no route to it. By default HTCondor uses a protocol only if it
  finds an address for it that `NETWORK_INTERFACE` allows.
fix:
  - >-
    Read `addrs=` in the address in the message, and compare `condor_config_val ENABLE_IPV4 ENABLE_IPV6 IPV4_ADDRESS
    IPV6_ADDRESS NETWORK_INTERFACE` on both machines.
  - >-
    Give both an address in a common protocol, and see that those knobs allow it. `True` without such an address keeps
    HTCondor from starting. In a mixed pool, the central manager and access points need both protocols.
  - >-
    Restart HTCondor where you changed it. On an execute node a restart evicts running jobs; those of an access point
    reconnect if it is back within their lease. It worked if the message stops.
signatures:
  - 'unable to locate address of a compatible protocol in Sinful string'
explains:
  - connection-failed
  - collector-unreachable
  - schedd-unreachable
  - startd-unreachable
sources:
  - title: HTCondor v25.13.2, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/sock.cpp
  - title: HTCondor v25.13.2, networking.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
