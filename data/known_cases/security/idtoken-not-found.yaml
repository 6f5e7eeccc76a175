id: idtoken-not-found
title: The client has no IDTOKEN that this server accepts
area: security
kind: cause
actor: either
basis: reproduced
versions: '8.9 and later'
cause: >-
  The client found no token for this server, which is routine if another method then succeeds. Either there is no token
  file, it is in another user's folder (users read `~/.condor/tokens.d/`, root and its daemons `/etc/condor/tokens.d/`),
  others can read it, or the token is from another trust domain or signing key.
fix:
  - >-
    Run `condor_token_list` as the failing user. The token's `iss` must equal the server's `condor_config_val
    TRUST_DOMAIN`, and its `kid` must name a key there.
  - >-
    Get a token: `condor_token_fetch -token <file name>` where you can already authenticate, or ask the admin for
    `condor_token_create -identity <user>@<domain>`.
  - >-
    Put it in the right folder with mode 600, owned by that user. For a daemon, the admin then runs `condor_reconfig`.
  - >-
    It worked if the command or daemon that failed now authenticates.
signatures:
  - 'TOKEN: No token found.'
  - 'PW: ERROR: There was no token present!'
  - |-
    Cannot open /home/ada/.condor/tokens.d: No such file or directory
    SECMAN: no auth methods, but ... was required
explains:
  - no-usable-authentication-method
  - unauthenticated-client-denied
  - security-policy-invalid
sources:
  - title: HTCondor V9_0_17, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
