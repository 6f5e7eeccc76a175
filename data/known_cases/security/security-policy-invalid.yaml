id: security-policy-invalid
title: This machine's security settings are invalid or contradict each other
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  A `SEC_*` setting has a value other than `REQUIRED`, `PREFERRED`, `OPTIONAL` or `NEVER`, or the settings cannot all hold. For
  example, encryption is required while authentication or negotiation is `NEVER`, or authentication is required and no listed method
  is usable, as with IDTOKENS alone and no token.
fix:
  - >-
    List them with `condor_config_val -dump -verbose SEC_`, and look for `_condor_SEC_` variables in the environment.
  - >-
    Correct the value, or delete the `NEVER` setting, and run `condor_reconfig`. If the daemons refuse that too, use
    `systemctl reload condor`, or start HTCondor if it is down. If the only method is IDTOKENS, check
    `condor_token_list`.
  - >-
    It worked if the command that failed succeeds, or the daemon stays up without logging the message.
signatures:
  - 'SECMAN:2002:Configuration Problem: The security policy is invalid'
  - 'SECMAN: ERROR: The security policy is invalid'
  - 'DC_AUTHENTICATE: Our security policy is invalid!'
  - 'SECMAN: failure! can''t resolve security policy'
  - 'SECMAN: no auth methods, but ... was required! failing'
  - 'SECMAN: SEC_DEFAULT_AUTHENTICATION=... is invalid!'
explains:
  - authentication-failed
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V8_8_17, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_command.cpp
