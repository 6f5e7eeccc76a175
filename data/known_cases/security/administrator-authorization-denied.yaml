id: administrator-authorization-denied
title: 'An administrative command was denied: the sender is not in ALLOW_ADMINISTRATOR'
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  Commands such as `condor_off`, `condor_restart`, `condor_drain` and `condor_userprio -setfactor` need ADMINISTRATOR authorization
  on the daemon that receives them. Usually the command was run as an ordinary user, or from a host that the target does not list.
fix:
  - 'Run the command as root on the target machine, or from the central manager.'
  - >-
    Otherwise add the identity in the `PERMISSION DENIED` line to `ALLOW_ADMINISTRATOR` on the target. Never add an
    unauthenticated or unmapped one, which admits strangers: have the sender authenticate.
  - 'If `condor_config_val -dump DENY_` on the target shows an entry that matches, narrow it: it overrides `ALLOW_`.'
  - 'Reload with `systemctl reload condor` on the target, because `condor_reconfig` may be denied too.'
  - 'It worked if `condor_ping -verbose -type master -name <target machine> ADMINISTRATOR` shows `Authorized: TRUE`.'
signatures:
  - 'access level ADMINISTRATOR: reason: ADMINISTRATOR authorization policy contains no matching ALLOW entry'
  - 'access level ADMINISTRATOR: reason: ADMINISTRATOR authorization policy denies all access'
  - 'PERMISSION DENIED to ... from host 192.0.2.7 for command ... access level ADMINISTRATOR: reason: cached result for ADMINISTRATOR'
explains:
  - authorization-denied
sources:
  - title: HTCondor v25.13.2, daemon_core.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: HTCondor V8_8_17, condor_ipverify.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_ipverify.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
