id: daemon-not-answering
title: The daemon accepted the connection but did not answer
area: network
kind: symptom
actor: either
basis: inferred
cause: >-
  The client opened a connection and got no reply to its security handshake. After a long wait, the daemon is usually
  overloaded. If the failure is immediate, the daemon is instead down or restarting, missing behind the shared port, too
  old to know the command, or rejecting the client's security settings or identity.
fix:
  - >-
    Retry in a minute, and reduce any polling with `condor_q` or `condor_status`.
  - >-
    Ask the admin to read that daemon's log and the SharedPortLog on its machine for the same second. A gap in a busy
    log suggests a stall; a `DC_AUTHENTICATE` error says why the client was rejected.
  - >-
    It worked if the command answers promptly.
signatures:
  - 'SECMAN:2007:Failed to end classad message'
  - 'SECMAN:2007:Read failure during security negotiation'
  - 'SECMAN: no classad from server, failing'
  - 'Failed to read resume session response classad from server'
  - 'Failed to received post-auth ClassAd'
  - 'SECMAN:2003:deadline for security handshake with ... has expired'
  - 'SECMAN:2011:Connection closed during command authorization'
explains:
  - connection-lost
  - collector-update-failed
  - queue-connection-failed
sources:
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V9_0_17, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_io/condor_secman.cpp
