id: advertise-authorization-denied
title: The collector denies this machine's ads, so it is missing from the pool
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The daemon reaches the collector but is not authorized to advertise, so it is missing from `condor_status`. The lists
  are `ALLOW_ADVERTISE_STARTD`, `ALLOW_ADVERTISE_SCHEDD` and `ALLOW_ADVERTISE_MASTER` on the central manager; unset,
  they follow `ALLOW_DAEMON` (before 9.0, in turn `ALLOW_WRITE`). Usually a new node was not listed, or its token names
  another identity.
fix:
  - >-
    Find the identity, level and reason in the `PERMISSION DENIED` line of the central manager's CollectorLog. If the
    reason is about authentication or encryption, mend that instead.
  - >-
    There, run `condor_config_val -subsystem collector -verbose ALLOW_<level> ALLOW_DAEMON`. If `condor_config_val -dump
    DENY_` shows an entry that matches, narrow it: it overrides `ALLOW_`.
  - >-
    Add the identity exactly as logged (for `unauthenticated@unmapped`, the host) to the list in force, and run
    `condor_reconfig` on the central manager. If you set a list that was unset, start it with the one that it followed,
    as `$(ALLOW_DAEMON)`, or the other machines are locked out.
  - 'It worked if the denials stop and `condor_status -any` lists the daemon that was denied.'
signatures:
  - 'PERMISSION DENIED to ... for command 0 (UPDATE_STARTD_AD)'
  - 'PERMISSION DENIED to ... for command 1 (UPDATE_SCHEDD_AD)'
  - 'PERMISSION DENIED to ... for command 2 (UPDATE_MASTER_AD)'
  - 'access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching ALLOW entry'
  - 'access level ADVERTISE_SCHEDD: reason: ADVERTISE_SCHEDD authorization policy contains no matching ALLOW entry'
  - 'access level ADVERTISE_MASTER: reason: ADVERTISE_MASTER authorization policy contains no matching ALLOW entry'
  - |-
    Received "DENIED" from server for user
    Failed to start non-blocking update to <192.0.2.1:9618>
  - |-
    Received "DENIED" from server for user
    Collector update failed; will try to get a token request for trust domain
  - 'PERMISSION DENIED to ... from host 192.0.2.7 for command ... access level ADVERTISE_STARTD: reason: cached result for ADVERTISE_STARTD'
  - 'PERMISSION DENIED to ... from host 192.0.2.7 for command ... access level ADVERTISE_SCHEDD: reason: cached result for ADVERTISE_SCHEDD'
  - 'PERMISSION DENIED to ... from host 192.0.2.7 for command ... access level ADVERTISE_MASTER: reason: cached result for ADVERTISE_MASTER'
explains:
  - authorization-denied
  - token-signing-key-missing
  - token-request-pending
sources:
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V8_8_17, condor_ipverify.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_ipverify.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V8_8_17, dc_collector.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/dc_collector.cpp
  - title: HTCondor v25.13.2, daemon_core_main.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: HTCondor v25.13.2, condor_commands.h
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_commands.h
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
