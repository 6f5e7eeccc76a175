id: stale-security-session
title: 'A peer used a security session that this daemon no longer has'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  Daemons cache security sessions. After a restart, or when a session expires, a peer may still try the old one; it is
  refused, and the peer then authenticates afresh. That one command is lost. If the session belonged to a claim on a
  startd that has restarted, the claim is gone too. A `DC_INVALIDATE_KEY` line alone is only the routine clean-up of
  a session. A session whose id starts with `family:` needs no restart: a daemon on the same machine, under another
  master, took this one for its own family.
fix:
  - 'Do nothing if it stops within some minutes of a restart.'
  - 'For a `family:` session, each process tries only once. If the lost commands matter, set `SEC_USE_FAMILY_SESSION = False` for the peer. It applies from its next start, and its daemons must then authenticate to each other.'
  - 'If other refusals go on for one peer, check that this daemon can reach the return address in the message, that the clocks agree, and that neither side keeps restarting.'
signatures:
  - 'DC_AUTHENTICATE: attempt to open invalid session ... failing'
  - 'DC_AUTHENTICATE: session ... NOT FOUND; this session was requested by'
  - 'DC_INVALIDATE_KEY: security session ... not found in cache'
  - 'DC_INVALIDATE_KEY: security session ... expired'
sources:
  - title: 'HTCondor v25.13.2, daemon_command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_command.cpp
  - title: 'HTCondor V7_4_2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v23.9.6, condor_secman.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_io/condor_secman.cpp
