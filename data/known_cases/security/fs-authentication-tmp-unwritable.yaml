id: fs-authentication-tmp-unwritable
title: FS authentication failed, usually because /tmp is full or not writable
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  For FS authentication the daemon picks a name in /tmp, or in `FS_LOCAL_DIR`, and the client creates a folder of that
  name. One of them could not write there: the file system is full, read-only or missing, or /tmp has lost its usual
  permissions. The daemon also logs `Client unable to create dir` when a recent client refuses the name for holding
  another address than the one it connected to.
fix:
  - >-
    Most releases swap the labels `FS` and `FS_REMOTE` on error 1000. If the last part of the path starts with
    `FS_REMOTE_`, check the daemon's `FS_REMOTE_DIR` instead: both machines must mount it and be able to write there.
  - >-
    FS works only on one machine: a client elsewhere needs another method, such as a token.
  - >-
    Run `df /tmp`, `df -i /tmp` and `ls -ld /tmp`, which should show `drwxrwxrwt`. If the daemon has `FS_LOCAL_DIR` set,
    check that folder instead.
  - >-
    Free space or restore that mode. Or point `FS_LOCAL_DIR` at a local folder with the same mode, and run `systemctl
    reload condor`.
  - >-
    If the client says `Directory name doesn't match`, connect to the daemon's own address rather than a forwarded one,
    or use a token.
  - >-
    It worked if the command or daemon that failed now authenticates.
signatures:
  - 'FS:1000:mkdir(/tmp/FS_XXXa1b2c3, 0700)'
  - 'Failed to authenticate using FS|FS_REMOTE:1000:mkdir(/tmp/FS_XXXa1b2c3, 0700)'
  - 'FS:1002:condor_mkstemp(/tmp/FS_XXXXXXXXX) failed'
  - 'FS:1007:Client unable to create dir (/tmp/FS_XXXa1b2c3)'
  - 'FS:1001:Server Error, check server log'
explains:
  - no-usable-authentication-method
  - identity-unmapped
  - pool-password-missing
sources:
  - title: HTCondor v25.13.2, condor_auth_fs.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_fs.cpp
  - title: HTCondor V8_8_17, condor_auth_fs.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_fs.cpp
