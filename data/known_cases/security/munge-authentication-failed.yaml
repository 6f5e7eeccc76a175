id: munge-authentication-failed
title: MUNGE authentication failed
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  The MUNGE library could not make or check a credential; its own reason follows the number. A client error usually means that
  `munged` is not running there. A server error usually means that the two machines have different MUNGE keys or that their clocks
  differ.
fix:
  - >-
    Check `systemctl status munge` and `date -u` on both machines.
  - >-
    Test outside HTCondor with `munge -n | ssh <server> unmunge`. If it fails, install the same `/etc/munge/munge.key`
    on both and restart `munge`, which leaves running jobs alone.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows MUNGE as the method.
signatures:
  - 'AUTHENTICATE_MUNGE: Client error:'
  - 'AUTHENTICATE_MUNGE: Server error:'
  - 'AUTHENTICATE_MUNGE: Client had error:'
  - 'MUNGE:1000:Client error:'
  - 'MUNGE:1004:Client had error:'
  - 'MUNGE:1005:Server error:'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_munge.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_munge.cpp
