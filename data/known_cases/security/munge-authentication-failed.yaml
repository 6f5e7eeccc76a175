id: munge-authentication-failed
title: MUNGE authentication failed
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  MUNGE could not make or check a credential; its reason ends the message. Usually `munged` is not running on the side
  that the message names. A server error can also mean that the machines' MUNGE keys or clocks differ.
fix:
  - >-
    Check `systemctl status munge` and `date -u` on both machines. Start the service or correct the clock.
  - >-
    Test with `munge -n | ssh <server> unmunge`. If it still fails, install the same `/etc/munge/munge.key` on both,
    unless another service needs the old one, and restart `munge`, which leaves HTCondor's running jobs alone.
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
