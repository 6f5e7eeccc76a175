id: scitoken-rejected
title: The server rejected the SciToken
area: security
kind: cause
actor: either
basis: inferred
general: true
versions: '8.9 and later'
cause: >-
  The server did not accept the client's SciToken or WLCG bearer token. Only the server's log has the reason. Usually
  the token has expired, has the wrong audience, or its issuer and subject are not mapped to an account.
fix:
  - >-
    Get a fresh token and try again. Check its `exp`, `aud` and `scope` claims with a local decoder.
  - >-
    Ask the admin to add `D_SECURITY` to `SCHEDD_DEBUG`, reconfigure, and read the `SCITOKENS` lines in the SchedLog (on
    a CE, `/var/log/condor-ce/SchedLog`).
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows SCITOKENS and `Authorized: TRUE`.
signatures:
  - 'SSL Auth: Server has rejected our token!'
  - 'SciToken Authentication failed at token exchange'
  - 'SCITOKENS:2:Failed to deserialize scitoken'
  - 'SCITOKENS:2:Failed to verify token and generate ACLs'
  - 'Failed to verify token and generate ACLs: token verification failed: ''scope'' claim verification failed'
explains:
  - authentication-failed
  - ssl-authentication-failed
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor v25.13.2, condor_scitokens.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_scitokens.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
