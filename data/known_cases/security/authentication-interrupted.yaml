id: authentication-interrupted
title: The authentication exchange broke off or ran out of time
area: security
kind: symptom
actor: either
basis: inferred
cause: >-
  The other side closed the connection or fell silent in the middle of authentication. Usually one side is overloaded,
  restarting or waiting on DNS, LDAP or Kerberos. After a failed key exchange, the server may also have rejected the
  credential.
fix:
  - 'Try again in a few minutes.'
  - >-
    Read the other side's log for the same second: the server's (SchedLog, CollectorLog) or, if a server logged this,
    the client's log or output.
  - >-
    If one side is merely slow, the admin can raise `SEC_DEFAULT_AUTHENTICATION_TIMEOUT` (20 seconds by default) on
    both. It worked if the command completes.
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
