id: gsi-peer-has-no-credential
title: GSI failed because the other side has no credential
area: security
kind: symptom
actor: either
basis: inferred
versions: '9.x and earlier'
cause: >-
  The client told the server that it could not load its own X.509 credential: a user's proxy, or a daemon's host
  certificate, is missing or expired. In a pool that does not use GSI this is routine. The server logs the same words
  when the client hangs up before it answers.
fix:
  - >-
    On the client run `voms-proxy-info`, and renew the proxy if needed.
  - >-
    If the client is a daemon, ask its admin to look for `authenticate_self_gss` in that daemon's log. If its
    credential is good, look there for a timeout or a lost connection.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows `Authorized: TRUE`.
signatures:
  - 'GSI:5002:Failed to authenticate because the remote (client) side was not able to acquire its credentials'
explains:
  - authentication-failed
  - fs-authentication-not-local
sources:
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
