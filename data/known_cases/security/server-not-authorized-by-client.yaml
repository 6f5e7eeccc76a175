id: server-not-authorized-by-client
title: 'The client refuses the server: it is not in ALLOW_CLIENT'
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  A client also checks the identity of the server that it contacts, against `ALLOW_CLIENT` and `DENY_CLIENT`. The server's identity
  or address is not allowed there, usually because it was renamed or its credential is unmapped.
fix:
  - >-
    On the client run `condor_config_val -verbose ALLOW_CLIENT DENY_CLIENT`.
  - >-
    If the server is the right one, add its identity as shown in the message to `ALLOW_CLIENT`, take any entry that
    matches it out of `DENY_CLIENT`, and run `condor_reconfig`.
  - >-
    It worked if the command or collector update succeeds.
signatures:
  - 'SECMAN:2009:DENIED authorization of server'
  - 'DENIED authorization of server ... (I am acting as the client)'
explains:
  - authorization-denied
  - deny-rule-matches
sources:
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
