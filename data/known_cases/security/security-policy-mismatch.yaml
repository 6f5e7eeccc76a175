id: security-policy-mismatch
title: Client and server have incompatible security settings
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  One side has authentication, encryption or integrity `REQUIRED` where the other has `NEVER` or did not use it, or they
  share no authentication or crypto method. A listed method may not be offered: `No auth methods` can mean that the
  client has no token for IDTOKENS.
fix:
  - >-
    Compare `condor_config_val -dump SEC_` on both machines. The client uses `SEC_CLIENT_*`, and the server the
    command's level, such as `SEC_WRITE_*`; both fall back on `SEC_DEFAULT_*`.
  - >-
    Raise the weaker side from `NEVER`, or to `REQUIRED` on the client if the server says that a required feature was
    not used. Give both a common entry in their `_AUTHENTICATION_METHODS` and `_CRYPTO_METHODS` lists, and for IDTOKENS
    give the client a token. Upgrade a side that is too old for AES.
  - >-
    Run `condor_reconfig`. It worked if the command or update that failed now succeeds.
signatures:
  - 'DC_AUTHENTICATE: Unable to reconcile!'
  - 'Remote server requires encryption but provided no crypto method to use'
  - 'SECMAN: Remote server suggested a crypto method (...) we don''t support'
  - 'DC_AUTHENTICATE: tried to enable encryption for request from <192.0.2.7:4000>, but we have none!'
  - 'DC_AUTHENTICATE: No crypto methods enabled for request from'
  - 'SECMAN:2005:Protocol Error: No auth methods'
  - 'Authentication is required for this authorization but it was not used'
  - 'Encryption is required for this authorization but it is not enabled'
  - 'Integrity is required for this authorization but it is not enabled'
  - 'Used authentication method ... is not valid for permission level'
explains:
  - authentication-failed
  - authorization-denied
  - daemon-not-answering
  - schedd-busy-timeout
sources:
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V8_8_17, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_command.cpp
  - title: HTCondor v25.13.2, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_command.cpp
