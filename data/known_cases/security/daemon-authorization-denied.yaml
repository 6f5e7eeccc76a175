id: daemon-authorization-denied
title: One daemon denies a command from another, which can leave jobs idle
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  A daemon refused a command from another daemon whose identity or host is not listed. `NEGOTIATE` and `MATCH_INFO` need
  the central manager in `ALLOW_NEGOTIATOR`; `REQUEST_CLAIM` and `ACTIVATE_CLAIM` need the access point in `ALLOW_DAEMON` on the
  execute node. `DC_CHILDALIVE` and `DC_RAISESIGNAL` pass between daemons of one machine, which needs itself in `ALLOW_DAEMON`.
  Usually the peer connects from an address other than the listed one, or authenticates under an unexpected name.
fix:
  - >-
    Note the identity, address and access level in the `PERMISSION DENIED` line.
  - >-
    On the machine that logged it, run `condor_config_val -dump -verbose ALLOW_`, and add the peer exactly as logged to
    the list for that level. A daemon's own list, such as `ALLOW_NEGOTIATOR_SCHEDD` or `SCHEDD.ALLOW_DAEMON`, replaces
    the general one. Before 9.0, start an unset `ALLOW_DAEMON` with `$(ALLOW_WRITE)`.
  - >-
    For `unauthenticated@unmapped`, list the host instead. For another unmapped or `anonymous` identity, add the peer's
    credential to the map file.
  - >-
    If `condor_config_val -dump DENY_` shows an entry that matches, narrow it: it wins over any `ALLOW_` list.
  - >-
    Run `condor_reconfig` there. It worked if the denials stop.
signatures:
  - 'PERMISSION DENIED to ... for command 442 (REQUEST_CLAIM)'
  - 'PERMISSION DENIED to ... for command 444 (ACTIVATE_CLAIM)'
  - 'PERMISSION DENIED to ... for command 440 (MATCH_INFO)'
  - 'PERMISSION DENIED to ... for command 416 (NEGOTIATE)'
  - 'access level NEGOTIATOR: reason: NEGOTIATOR authorization policy contains no matching ALLOW entry'
  - 'access level DAEMON: reason: DAEMON authorization policy contains no matching ALLOW entry'
  - 'PERMISSION DENIED to ... from host 192.0.2.7 for command ... access level NEGOTIATOR: reason: cached result for NEGOTIATOR'
explains:
  - authorization-denied
  - startd-unreachable
  - match-timed-out
sources:
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V8_8_17, condor_ipverify.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_ipverify.cpp
  - title: HTCondor v25.13.2, condor_commands.h
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_commands.h
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: GlideinWMS factory troubleshooting
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
