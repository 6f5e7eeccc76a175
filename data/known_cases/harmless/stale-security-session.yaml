id: stale-security-session
title: 'A peer used a security session that this daemon no longer has'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  After a restart, or when a cached security session expires, a peer may still try the old one; that command is refused,
  and the peer usually authenticates afresh. If the session belonged to a claim, the claim is usually gone too. A
  `DC_INVALIDATE_KEY` line alone is routine clean-up. An id that starts with `family:` means that a daemon on the same
  machine, under another master, took this one for its own family.
fix:
  - 'Do nothing if it stops within some minutes.'
  - >-
    If commands lost with a `family:` session matter, set `SEC_USE_FAMILY_SESSION = False` for the peer. It applies from
    its next start, and its daemons must then authenticate to each other.
  - >-
    "NOT FOUND" is about UDP. The newest releases do not tell the sender, so it can repeat until the sender restarts or
    its session expires.
  - >-
    If other refusals go on, check that this daemon can reach the message's return address, that the clocks agree, and
    that neither side keeps restarting.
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
