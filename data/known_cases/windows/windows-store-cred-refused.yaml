id: windows-store-cred-refused
title: 'condor_store_cred could not hand the credential to the daemon'
area: windows
kind: cause
actor: either
basis: inferred
cause: >-
  The hint about `ALLOW_WRITE` is printed for any general failure: usually the schedd, credd or master is not running,
  or does not authenticate or authorize you. On Linux a plain `condor_store_cred add` fails too: users' passwords are
  stored only on Windows, by a daemon that runs as SYSTEM. Storing the pool password (`-c`) needs ADMINISTRATOR access
  to the master, or CONFIG before 23.2.
fix:
  - >-
    On Linux, give `-c` for the pool password, or use `add-oauth` or `add-krb`, which need a `condor_credd`.
  - >-
    Check that HTCondor runs: `systemctl status condor`, or `sc query condor` on Windows. If it is `not running as
    SYSTEM`, the admin must start it as the Windows service.
  - >-
    Add `-d` to the command, and read the daemon's log. For `PERMISSION DENIED`, have the admin add that user and
    host to the `ALLOW_` setting for the level it names, and run `condor_reconfig`.
  - >-
    Try again. It worked if it no longer says "Operation failed".
signatures:
  - 'Make sure your ALLOW_WRITE setting includes this host.'
  - 'Make sure your HOSTALLOW_WRITE setting includes this host.'
  - 'Make sure you have CONFIG access to the target Master.'
  - 'Make sure you have ALLOW_ADMINISTRATOR access to the target Master.'
  - 'The target daemon is not running as SYSTEM'
sources:
  - title: 'HTCondor v25.13.2, store_cred_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/store_cred_main.cpp
  - title: 'HTCondor V8_4_12, store_cred_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_tools/store_cred_main.cpp
  - title: 'HTCondor V6_8_4, store_cred_main.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_tools/store_cred_main.C
