id: reverse-dns-defeats-host-rule
title: A denied client has a DNS name that does not resolve back to its address
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  A host name in an `ALLOW_*` list matches only if the client's address resolves to that name and the name resolves back
  to the address. The name in the warning does not, so the daemon dropped it. That explains the denial only if a rule
  relies on that name.
fix:
  - >-
    Compare the name in the warning with the `ALLOW_*` list of the level that was denied. If no entry would match that
    name, DNS is not the cause: add the client to the list instead.
  - >-
    On the machine that logged the line, compare `getent hosts {ip}` with `getent hosts <that name>`.
  - >-
    Correct DNS or `/etc/hosts`, or list the address or subnet in the `ALLOW_*` setting instead of the name.
  - >-
    Run `condor_reconfig`, which also clears cached denials. It worked if no new `PERMISSION DENIED` line appears.
signatures:
  - |-
    WARNING: forward resolution of node7.example.org doesn't match 192.0.2.7!
    PERMISSION DENIED to ... from host 192.0.2.7
explains:
  - authorization-denied
  - advertise-authorization-denied
  - daemon-authorization-denied
sources:
  - title: HTCondor v25.13.2, ipv6_hostname.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/ipv6_hostname.cpp
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V8_8_17, condor_ipverify.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_ipverify.cpp
