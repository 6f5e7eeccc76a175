id: ip-protocol-setting-conflict
title: ENABLE_IPV4 or ENABLE_IPV6 does not fit this machine's addresses
area: network
kind: cause
actor: admin
basis: reproduced
cause: >-
  The daemons stop at start-up when a protocol is forced on but the chosen interface has no such address, when one is
  off but `NETWORK_INTERFACE` is such an address, when both are off, or when a value is not true, false or auto. Usually
  `NETWORK_INTERFACE` is a single IPv4 address while `ENABLE_IPV6 = True`, or the reverse. `Unwilling or unable` means
  that `NETWORK_INTERFACE` matches no address of any protocol that is left on.
fix:
  - >-
    Compare `ip -brief address` with `grep -riE 'ENABLE_IPV|NETWORK_INTERFACE' /etc/condor`.
  - >-
    Set `ENABLE_IPV4` and `ENABLE_IPV6` to `auto`, or give `NETWORK_INTERFACE` an interface name that has both kinds of
    address.
  - >-
    Start HTCondor. It worked if the master stays up and the message stops.
signatures:
  - 'ENABLE_IPV4 and ENABLE_IPV6 are both false'
  - 'ENABLE_IPV4 is TRUE, but no IPv4 address was detected'
  - 'ENABLE_IPV6 is TRUE, but no IPv6 address was detected'
  - 'ENABLE_IPV4 is false, yet we found an IPv4 address'
  - 'ENABLE_IPV6 is false, yet we found an IPv6 address'
  - 'Unwilling or unable to try IPv4 or IPv6'
  - 'ENABLE_IPV4 is ''...'', must be ''true'', ''false'', or ''auto'''
  - 'ENABLE_IPV6 is ''...'', must be ''true'', ''false'', or ''auto'''
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: HTCondor v25.13.2, my_hostname.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/my_hostname.cpp
  - title: HTCondor v25.13.2, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/sock.cpp
