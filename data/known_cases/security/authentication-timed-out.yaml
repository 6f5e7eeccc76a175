id: authentication-timed-out
title: 'Authentication took too long, and ran into its deadline'
area: security
kind: cause
actor: either
basis: inferred
cause: >-
  The exchange did not finish within `SEC_DEFAULT_AUTHENTICATION_TIMEOUT` (20 seconds unless set). The daemon is
  overloaded, or one side waited for DNS, LDAP, Kerberos or a token issuer. The number in the message is the deadline as
  a Unix time.
fix:
  - >-
    Try again in a few minutes. Before repeating a submit, check with `condor_q` that it did not go through.
  - >-
    If it recurs, the admin should look in the daemon's log for a pause at that time, and check its load and name
    look-ups. It worked if the same request completes without the pause.
signatures:
  - 'AUTHENTICATE:1006:exceeded ... deadline during authentication'
explains:
  - authentication-failed
  - authentication-interrupted
  - no-usable-authentication-method
  - connection-lost
  - queue-connection-failed
  - schedd-query-failed
  - collector-update-failed
sources:
  - title: 'HTCondor v25.13.2, authentication.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
