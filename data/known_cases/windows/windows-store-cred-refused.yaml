id: windows-store-cred-refused
title: 'condor_store_cred could not hand the credential to the daemon'
area: windows
kind: cause
actor: either
basis: inferred
cause: >-
  The schedd, credd or master that keeps the password or token did not take it. The hint about `ALLOW_WRITE` is printed
  for any general failure, on any system: the daemon may not be running, or it does not authorize this user and host.
  The daemon must run as root, or on Windows as SYSTEM. Storing the pool password (`-c`) needs ADMINISTRATOR access to
  the master, or CONFIG before 23.2.
fix:
  - >-
    Check that HTCondor runs, with `systemctl status condor` on Linux or `sc query condor` on Windows, and that
    `condor_q` answers. For tokens and Kerberos tickets, `condor_credd` must run too. If it is `not running as SYSTEM`,
    the admin must start it as the Windows service, not from a prompt.
  - >-
    Look for `PERMISSION DENIED` in the SchedLog, the credd's log or the MasterLog. Have the admin add that user and
    host to the `ALLOW_` setting for the level it names, and run `condor_reconfig`.
  - >-
    Run the same `condor_store_cred` command again. It worked if it no longer says "Operation failed".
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
