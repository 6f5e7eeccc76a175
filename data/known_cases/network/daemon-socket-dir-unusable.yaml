id: daemon-socket-dir-unusable
title: A daemon cannot create its socket in DAEMON_SOCKET_DIR
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  Daemons behind the shared port listen on a socket in `DAEMON_SOCKET_DIR`. Usually that folder cannot be created
  or written, or its path is too long for a socket (about 100 characters). With the default, `auto`, it is `daemon_sock`
  under `LOCK`, or a folder in /tmp. In current versions on Linux, the master's daemons use no folder: there only the
  socket's own name can be taken or too long.
fix:
  - >-
    With `Address already in use`, find the name's holder with `ss -xlp`, and end it if it is a leftover daemon. If a
    name that is too long starts with 64 hex digits, shorten the daemon's name in `DAEMON_LIST` and its settings.
  - >-
    Otherwise run `condor_config_val DAEMON_SOCKET_DIR LOCK`, and check the folder's owner, length and free space.
  - >-
    Set `DAEMON_SOCKET_DIR` to a short local folder that the condor account owns.
  - >-
    Restart HTCondor. On an execute node a restart evicts running jobs; those of an access point reconnect if it is back
    within their lease. It worked if the logs show `waiting for connections to named socket`.
signatures:
  - 'SharedPortEndpoint: full listener socket name is too long'
  - 'ERROR: SharedPortEndpoint: failed to bind to /var/lock/condor/daemon_sock/schedd'
  - 'SharedPortClient: full socket name ... is too long'
  - 'Unable to determine an appropriate DAEMON_SOCKET_DIR to use'
  - 'SharedPortEndpoint: Failed to create shared port directory'
explains:
  - daemon-fatal-error
  - daemon-exited
  - shared-port-target-missing
sources:
  - title: HTCondor v25.13.2, shared_port_endpoint.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/shared_port_endpoint.cpp
  - title: HTCondor v25.13.2, shared_port_client.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/shared_port_client.cpp
