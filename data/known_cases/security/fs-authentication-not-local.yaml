id: fs-authentication-not-local
title: FS authentication failed, usually because client and daemon do not see the same /tmp
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  FS proves identity by having the client create a folder in /tmp that the daemon then inspects, so it works only on one
  machine. Usually the client is on another host, is in a container, or has a private /tmp, and the daemon logs `Unable
  to lstat`. The line is routine if another method then succeeds.
fix:
  - >-
    On one machine, run the command outside the container or private /tmp, or ask the admin to set `FS_LOCAL_DIR` to a
    folder that both see. If both already see one /tmp, the daemon's log gives the reason.
  - >-
    Across machines use a token (9.0 and later): ask the admin for `condor_token_create -identity <user>@<domain>`, and
    save it in `~/.condor/tokens.d/`, or `/etc/condor/tokens.d/` for a daemon, with mode 600.
  - >-
    Both sides must list IDTOKENS, or another method besides FS, in `SEC_DEFAULT_AUTHENTICATION_METHODS`.
  - >-
    It worked if the command or daemon that failed now authenticates.
signatures:
  - 'FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)'
  - |-
    any method|AUTHENTICATE:1004:Failed to authenticate using FS
    using FS
explains:
  - authentication-failed
sources:
  - title: HTCondor v25.13.2, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
  - title: HTCondor v25.13.2, condor_auth_fs.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_fs.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
