id: session-keyring-failed
title: The master could not create a new kernel session keyring
area: daemons
kind: cause
actor: admin
basis: inferred
platforms: [linux]
cause: >-
  At start-up the master replaces its session keyring so that jobs cannot reach the keys of whoever started it, and the
  kernel refused. Root's key quota may be used up, or a container blocks the keyctl call. Recent versions carry on when
  the call is merely forbidden.
fix:
  - >-
    For errno 122, or a message that mentions root_maxkeys, read the limit with `sysctl kernel.keys.root_maxkeys`, and
    raise it with `sysctl -w kernel.keys.root_maxkeys=<number>`.
  - >-
    Otherwise, as in a container that blocks keyctl, set `DISCARD_SESSION_KEYRING_ON_STARTUP = False`. The master then
    keeps the keyring of whoever starts it.
  - >-
    Start HTCondor. It worked if the master stays up.
signatures:
  - 'Failed DISCARD_SESSION_KEYRING_ON_STARTUP=True errno='
  - 'Error during DISCARD_SESSION_KEYRING_ON_STARTUP, suggest increasing'
explains:
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
