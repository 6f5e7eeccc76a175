id: shared-secret-mismatch
title: The two sides hold different pool passwords or token signing keys
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  The PASSWORD or IDTOKENS exchange ran, but the two sides computed different hashes, so their secrets differ. Usually a reinstalled
  machine made its own `POOL` key, the password was typed differently or has a trailing newline, or a token outlived the key that
  signed it.
fix:
  - 'For IDTOKENS, issue a new token with `condor_token_create` on the server that refused it, and replace the old one. The client needs no copy of the signing key.'
  - 'For PASSWORD, compare `sha256sum` of the `SEC_PASSWORD_FILE` on both machines, and copy the central manager''s over a secure channel (owner root, mode 600). Do the same for `/etc/condor/passwords.d/POOL` on servers that must accept the same tokens. Tokens signed with a replaced key stop working.'
  - 'Run `condor_reconfig`. It worked if the command succeeds, or the machine appears in `condor_status -any`.'
signatures:
  - 'Hash supplied by server doesn''t match that calculated by the client'
  - 'Hash supplied by client doesn''t match that calculated by the server'
explains:
  - pool-password-missing
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
