id: authentication-interrupted
title: The authentication exchange broke off or ran out of time
area: security
kind: symptom
actor: either
basis: inferred
cause: >-
  The connection opened, but the other side closed it or fell silent in the middle of authentication. The reason is in the other
  side's log. Usually that daemon is overloaded or restarting, it waited on DNS, LDAP or a Kerberos server, or the client gave
  up first.
fix:
  - >-
    Try again in a few minutes.
  - >-
    Read the log of the daemon at the other end (SchedLog on the access point, CollectorLog on the central manager) for the same
    second.
  - >-
    If that side is merely slow, the admin can raise `SEC_DEFAULT_AUTHENTICATION_TIMEOUT` (20 seconds by default) on both sides.
    It worked if the command completes.
signatures:
  - 'AUTHENTICATE:1002:Failure performing handshake'
  - 'AUTHENTICATE: handshake failed!'
  - 'AUTHENTICATE:1005:Failed to securely exchange session key'
  - 'GSI:5005:Failed to authenticate with server. Unable to receive server status'
  - 'GSI:5005:Failed to authenticate with client. Unable to receive status'
explains:
  - connection-lost
  - queue-connection-failed
  - schedd-query-failed
  - collector-update-failed
sources:
  - title: HTCondor v25.13.2, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
