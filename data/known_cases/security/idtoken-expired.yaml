id: idtoken-expired
title: The IDTOKEN has expired or has been revoked
area: security
kind: cause
actor: either
basis: reproduced
versions: '8.9 and later'
cause: >-
  The server recognised the token but rejects it: its lifetime is over, it is older than `SEC_TOKEN_MAX_AGE`, or it
  matches `SEC_TOKEN_REVOCATION_EXPR`. A wrong clock on the server or the issuing machine makes a fresh token look
  expired.
fix:
  - >-
    Read `exp` and `iat` in `condor_token_list`, and compare them with `date +%s` on the server.
  - >-
    For a revoked token, the admin should first read `SEC_TOKEN_REVOCATION_EXPR`: if it names the user or the key, it
    rejects a new token too.
  - >-
    Ask the admin for a new token (`condor_token_create -identity <user>@<domain> -lifetime <seconds>`). Save it in
    `tokens.d` with mode 600, and delete the old file so that it is not tried first.
  - >-
    It worked if the command or daemon that failed now authenticates.
signatures:
  - 'User token has been expired for 3600 seconds'
  - 'User token age (9000) is greater than max age (3600); rejecting'
  - 'User token with payload ... has been revoked'
explains:
  - no-usable-authentication-method
  - unauthenticated-client-denied
  - identity-unmapped
sources:
  - title: HTCondor V9_0_17, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
