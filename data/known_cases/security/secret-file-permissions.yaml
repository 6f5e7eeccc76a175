id: secret-file-permissions
title: A key, password or token file has the wrong owner or permissions
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  HTCondor refuses a signing key, pool password or token that other users can read, or that belongs to another account.
  Usually it was copied or mounted with a default mode or owner.
fix:
  - >-
    Run `ls -l {path}`, then `chmod 600 {path}`.
  - >-
    The owner must be the account that reads it (the uid after `must be owned by`), normally you for
    `~/.condor/tokens.d/`, root for files under `/etc/condor/`. Ask the admin to correct those and run
    `condor_reconfig`.
  - >-
    If others could read the secret, replace it; a new signing key voids the old one's tokens. It worked if the message
    stops.
signatures:
  - 'read_secure_file(/etc/condor/pool_password): file must be owned by uid 0, was uid 1000'
  - 'read_secure_file(/etc/condor/pool_password): file must not be readable by others'
  - 'Failed to open token file ''/home/ada/pool.token'': 13 (Permission denied)'
explains:
  - idtoken-not-found
  - token-signing-key-missing
  - pool-password-missing
sources:
  - title: HTCondor v25.13.2, secure_file.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/secure_file.cpp
  - title: HTCondor V9_0_17, condor_auth_passwd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_io/condor_auth_passwd.cpp
