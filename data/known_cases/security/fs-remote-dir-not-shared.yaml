id: fs-remote-dir-not-shared
title: 'FS_REMOTE authentication failed: FS_REMOTE_DIR is unset or not shared'
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  FS_REMOTE needs one folder that client and daemon both mount at the same path and can write to. `FS_REMOTE_DIR` is not
  defined, is not mounted on one side, or the file server was too slow to show the client's new entry. Only the server's
  setting counts: on a client, `no FS_REMOTE_DIR defined` is harmless.
fix:
  - >-
    Most releases swap the labels `FS` and `FS_REMOTE` on error 1000. If the last part of its path does not start with
    `FS_REMOTE_`, plain FS failed: check instead that the client can write in that path's folder.
  - >-
    Run `condor_config_val FS_REMOTE_DIR` on the server, and check as the user that a file made there on the client is
    visible on the server.
  - >-
    Set it to a shared folder with the same mode as /tmp, and run `condor_reconfig`. From 9.0, IDTOKENS needs no shared
    folder.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows FS_REMOTE as the method.
signatures:
  - 'FS_REMOTE was used but no FS_REMOTE_DIR defined!'
  - 'Server Error, check server log. FS_REMOTE_DIR is likely misconfigured'
  - 'FS_REMOTE:1004:Unable to lstat(/shared/auth/FS_REMOTE_node7)'
  - 'FS_REMOTE:1000:mkdir(/shared/auth/FS_REMOTE_node7, 0700)'
  - 'Failed to authenticate using FS_REMOTE|FS:1000:mkdir(/shared/auth/FS_REMOTE_node7, 0700)'
  - 'FS_REMOTE:1002:condor_mkstemp(/shared/auth/FS_REMOTE_node7) failed'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_fs.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_fs.cpp
  - title: HTCondor V8_8_17, condor_auth_fs.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_fs.cpp
