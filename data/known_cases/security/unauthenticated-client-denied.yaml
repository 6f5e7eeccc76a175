id: unauthenticated-client-denied
title: The client did not authenticate, and the daemon denies anonymous requests
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  Authentication was skipped, failed while optional, or was SSL without a client certificate, and no `ALLOW_*` entry
  admits `unauthenticated@unmapped` from this host. Either the pool wants a token, or it is host-based and this address
  is not listed. It is common after an upgrade to 9.0, which drops host-based security by default. `Received
  "CMD_NOT_FOUND"` means instead that the daemon does not know the command.
fix:
  - >-
    Make the client authenticate: run the command with `_condor_SEC_CLIENT_AUTHENTICATION=REQUIRED`, as a user for whom
    `condor_token_list` shows a token for this pool.
  - >-
    Admin: give each machine a token in `/etc/condor/tokens.d/` (`condor_token_create -identity condor@<domain>`), and
    list that identity in `ALLOW_DAEMON`.
  - >-
    In a pool that is host-based on purpose, add the address in the message to the `ALLOW_*` list of the level denied,
    and run `condor_reconfig`. Mind IPv6 and 127.0.0.1.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> <level denied>` shows `Authorized: TRUE` (for a
    daemon, the admin tests `condor_ping -verbose -type collector <level denied>` as root).
signatures:
  - 'Received "DENIED" from server for user ... using no authentication method'
  - 'using no authentication method, which may imply host-based security'
  - 'Check your ALLOW settings and IP protocols'
  - |-
    PERMISSION DENIED
    to unauthenticated@unmapped
  - 'PERMISSION DENIED to unauthenticated user from host 192.0.2.7 for command'
explains:
  - authorization-denied
  - advertise-authorization-denied
  - daemon-authorization-denied
  - administrator-authorization-denied
sources:
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
