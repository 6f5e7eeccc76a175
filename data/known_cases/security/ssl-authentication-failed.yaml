id: ssl-authentication-failed
title: SSL authentication failed
area: security
kind: cause
actor: admin
basis: inferred
general: true
cause: >-
  SSL authentication, which SciTokens also relies on, broke down, and these lines do not say why. Usually the client
  does not trust the server's CA, or the host certificate is expired, unreadable or for another name. `Authentication
  fails` comes before the handshake, often because the client has no SciToken. It does not matter if another method then
  succeeds.
fix:
  - >-
    On the client run `_condor_TOOL_DEBUG=D_SECURITY:2 condor_ping -debug -verbose -name <schedd> -pool <collector>
    WRITE`, and look for `No SciToken file provided`, or for `Error with certificate` and the `err` line under it.
  - >-
    On the server add `D_SECURITY` to the daemon's debug setting (`SCHEDD_DEBUG`), run `condor_reconfig`, and read the
    lines before the failure.
  - >-
    It worked if `condor_ping` shows SSL or SCITOKENS as the method.
signatures:
  - 'SSL Auth: SSL Authentication fails, terminating'
  - 'SSL Auth: SSL Authentication fails; client status is ...; server status is'
  - 'SSL Auth: SSL Authentication failed'
  - 'SSL: library failure: ... certificate verify failed'
explains:
  - authentication-failed
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
