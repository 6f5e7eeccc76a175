id: security-policy-mismatch
title: Client and server have incompatible security settings
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The two sides could not agree on a session. One has authentication, encryption or integrity `REQUIRED` where the other has `NEVER`,
  or they share no authentication or crypto method. It is typical of an old client or node meeting a 9.0 or later pool, which prefers
  AES.
fix:
  - >-
    Compare `condor_config_val -dump SEC_` on both machines. The client uses its `SEC_CLIENT_*` settings, and the server
    those of the command's level, such as `SEC_WRITE_*` or `SEC_DAEMON_*`. `SEC_DEFAULT_*` counts only where those are
    unset.
  - >-
    Raise the weaker side from `NEVER` in the setting that is in force, or to `REQUIRED` on the client if the server
    says that a feature is required but was not used. Give both a common entry in the `_AUTHENTICATION_METHODS` and
    `_CRYPTO_METHODS` lists of those levels. Upgrade a side that is too old for AES.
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
