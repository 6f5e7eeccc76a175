id: deny-rule-matches
title: A DENY rule, or a list that allows nobody, blocks this client
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The client matches a `DENY_*` entry, which wins over any `ALLOW_*` entry. Often the rule is meant for `anonymous` or
  `*@unmapped`, and the client has no credential, or one that the map file lacks. `denies all access` means that the
  level's `DENY_*` list is `*`, or that its `ALLOW_*` list is not set.
fix:
  - >-
    On the machine that logged the line, run `condor_config_val -dump -verbose DENY`, and look at the `ALLOW_*` list for
    the level named.
  - >-
    Unless the reason is `denies all access`, keep the rule for an `anonymous` or unmapped client: add its DN to the map
    file, or give it a token if it is `unauthenticated`. In GlideinWMS, correct the collector and schedd DNs in
    `frontend.xml`.
  - >-
    Otherwise narrow the `DENY_*` entry, or, if `ALLOW_*` is unset, list the client there.
  - >-
    Run `condor_reconfig`. It worked if no new `PERMISSION DENIED` line appears.
signatures:
  - 'authorization policy denies IP address 192.0.2.7'
  - 'authorization policy denies hostname node7.example.org'
  - 'authorization policy denies all access'
explains:
  - authorization-denied
  - advertise-authorization-denied
  - daemon-authorization-denied
sources:
  - title: HTCondor V8_8_17, condor_ipverify.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_ipverify.cpp
  - title: GlideinWMS factory troubleshooting
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'HTCondor v25.13.2, condor_ipverify.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_ipverify.cpp
