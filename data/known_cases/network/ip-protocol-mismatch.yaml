id: ip-protocol-mismatch
title: The two machines share no IP version
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The other daemon advertises only IPv6 addresses and this side has only IPv4 enabled, or the reverse, so no connection is even
  tried.
fix:
  - >-
    Read `addrs=` in the address in the message, and compare `condor_config_val ENABLE_IPV4 ENABLE_IPV6` on both
    machines.
  - >-
    Enable a common protocol. In a mixed pool, the central manager and access points need both.
  - >-
    Restart HTCondor where you changed it. On an execute node a restart evicts running jobs; those of an access point
    reconnect if it is back within their lease. It worked if `condor_ping -verbose -address '<address>' READ` answers.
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
