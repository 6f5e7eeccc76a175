id: pool-password-missing
title: 'PASSWORD authentication failed: the pool password is missing or differs'
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  The PASSWORD method needs the same pool password on both machines, on Unix in the file named by `SEC_PASSWORD_FILE`.
  On one side it is missing, or the two differ. Only daemons and root can read it, so an ordinary user's tool needs
  another method, such as FS or IDTOKENS.
fix:
  - >-
    On Unix, run `condor_config_val SEC_PASSWORD_FILE` on both machines. If it is not defined, set it and run
    `condor_reconfig`. Compare `sha256sum` of the files.
  - >-
    Copy the central manager's file securely (owner root, mode 600), or store the same password on each with
    `condor_store_cred -c add` (the only way on Windows). By default this file is also the `POOL` signing key, so tokens
    signed with the replaced one stop working.
  - >-
    Check that `ALLOW_DAEMON` includes `condor@password` (before 23.9, `condor_pool@$(UID_DOMAIN)`), and run
    `condor_reconfig`.
  - >-
    It worked if the daemons stop logging the message.
signatures:
  - 'error fetching pool password; SEC_PASSWORD_FILE not defined'
  - 'store_cred: SEC_PASSWORD_FILE not defined'
  - 'Failed to fetch pool password'
  - |-
    any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD
    using PASSWORD
explains:
  - authentication-failed
  - fs-authentication-not-local
sources:
  - title: HTCondor v25.13.2, store_cred.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/store_cred.cpp
  - title: HTCondor v25.13.2, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
  - title: HTCondor v25.13.2, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: 'HTCondor v23.9.6, feature-versions-23-x.rst'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/docs/version-history/feature-versions-23-x.rst
