id: scitoken-identity-unmapped
title: The SciToken is valid, but no map file entry gives it a local account
area: security
kind: cause
actor: admin
basis: documented
versions: '8.9 and later'
cause: >-
  The server verified the token, but no line in its map files matches the issuer and subject, so authentication fails. Usually
  the VO was never added, or the pattern differs by a trailing slash or an unescaped character.
fix:
  - >-
    Add a line under `/etc/condor-ce/mapfiles.d/` of the form `SCITOKENS /^<issuer>,<subject>$/ <account>`, with the
    issuer and subject in the message. Put a backslash before each `/` and `.` in them. Off a CE, the line goes in the
    `CERTIFICATE_MAPFILE`, with double quotes for the two outer slashes unless `CERTIFICATE_MAPFILE_ASSUME_HASH_KEYS` is
    true.
  - >-
    Check that the account exists on the server and the cluster, and run `condor_ce_reconfig` (off a CE,
    `condor_reconfig`).
  - >-
    It worked if the client's `condor_ping -verbose -name <schedd> -pool <collector> WRITE` (for a CE, `<CE host>` and
    `<CE host>:9619`) shows the account under `Remote Mapping`.
signatures:
  - 'Failed to map SCITOKENS authenticated identity'
explains:
  - scitoken-rejected
  - no-usable-authentication-method
  - identity-unmapped
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
