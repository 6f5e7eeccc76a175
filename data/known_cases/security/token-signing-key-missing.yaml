id: token-signing-key-missing
title: The server has no readable key for signing or checking tokens
area: security
kind: cause
actor: admin
basis: reproduced
versions: '8.9 and later'
cause: >-
  Tokens are signed and checked with a key in `SEC_PASSWORD_DIRECTORY` (`/etc/condor/passwords.d/`, named `POOL` by default). The
  key does not exist on this machine, or the process cannot read it, as when `condor_token_create` is not run as root.
fix:
  - >-
    Run `condor_token_create` as root on the central manager, where the collector creates `POOL` at start-up.
  - >-
    Check the file named by `condor_config_val SEC_TOKEN_POOL_SIGNING_KEY_FILE`: it must exist, belong to root and have
    mode 600. An access point that accepts the pool's tokens needs a copy of the same key.
  - >-
    If the message names another key than `POOL`, put that key in `SEC_PASSWORD_DIRECTORY`, or issue the token again
    with a key that is there. If a key could not be created, the line before says why; delete the empty file that is
    left: no key is written while it exists.
  - >-
    If `condor_config_val SEC_TOKEN_ISSUER_KEY` on the server names another key, that is the one it needs to issue
    tokens.
  - >-
    Run `condor_reconfig`. It worked if the command that failed now gets its token, or is accepted with it.
signatures:
  - 'Server does not have a signing key configured'
  - 'Failed to fetch key named ...: TOKEN:1:Failed to read file /etc/condor/keys/POOL securely'
  - |-
    Failed to generate a token.
    Failed to read file /etc/condor/keys/POOL securely
  - 'No master pool token key setup in SEC_TOKEN_POOL_SIGNING_KEY_FILE'
  - 'WARNING: Failed to create ... token signing key in file /etc/condor/keys/POOL'
  - 'Server does not have access to configured key.'
explains:
  - no-usable-authentication-method
  - token-not-issued
sources:
  - title: HTCondor v25.13.2, token_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/token_utils.cpp
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, store_cred.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/store_cred.cpp
  - title: HTCondor v25.13.2, token_create.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/token_create.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
