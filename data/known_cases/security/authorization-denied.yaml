id: authorization-denied
title: The daemon denied the request, usually because this user or host is not in its ALLOW list
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The client reached the daemon, but lacks the access level needed: `ALLOW_WRITE` to submit, remove or edit jobs,
  `ALLOW_READ` to query. Usually the user or machine was never listed, the domain in the identity differs from the
  listed one, or a later configuration file overwrote the list. A matching `DENY_` entry or a token of too narrow a
  scope gives `DENIED` as well, and `Command not authorized` is also logged for an unknown command.
fix:
  - >-
    Note the identity, access level and reason in the `PERMISSION DENIED` line of the daemon's log (SchedLog for a
    submit). Submitters: send the message to the admin.
  - >-
    On that machine, find the level's list with `condor_config_val -dump -verbose ALLOW_`. A daemon's own, such as
    `SCHEDD.ALLOW_WRITE`, replaces the general one: edit that.
  - >-
    If the log speaks of a `limited authorization`, issue a token that includes this level. If `condor_config_val -dump
    DENY_` shows an entry that matches, narrow it.
  - >-
    Otherwise add the identity exactly as the log spells it, as in `ALLOW_WRITE = $(ALLOW_WRITE) {user}`, and run
    `condor_reconfig`. For an unknown or unauthenticated user, add the host instead.
  - >-
    Repeat the command as that user. It worked if it is no longer denied.
signatures:
  - 'SECMAN:2010:Received "DENIED" from server for user'
  - 'Received "DENIED" from server for user ... using method'
  - 'PERMISSION DENIED to ... from host 192.0.2.7 for command'
  - 'authorization policy contains no matching ALLOW entry'
  - 'DaemonCore: PERMISSION DENIED to unknown user from host <192.0.2.7:9618> for command'
  - 'DC_AUTHENTICATE: Command not authorized, done!'
  - 'PERMISSION DENIED to ... reason: cached result for ...; see first case for the full reason'
explains:
  - queue-connection-failed
  - submit-failed
  - schedd-query-failed
  - schedd-unreachable
  - collector-unreachable
  - collector-update-failed
  - connection-lost
sources:
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V8_8_17, condor_ipverify.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_ipverify.cpp
  - title: HTCondor V8_8_17, daemon_command.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_core.V6/daemon_command.cpp
  - title: HTCondor V6_8_4, daemon_core.C
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_core.V6/daemon_core.C
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
