id: daemon-hung
title: A daemon stopped responding and was killed by its parent
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  The daemon's parent got no keep-alive from it for NOT_RESPONDING_TIMEOUT (an hour by default), and killed it. The
  daemon was usually blocked on a hung network file system holding a log or the spool, on DNS or LDAP, or on an
  overloaded disk. Keep-alives that cannot be delivered, a suspended machine or a timeout set too low give the same
  message.
fix:
  - >-
    Find the gap in the time stamps of the killed daemon's log: the last line before it hints at what it was waiting
    for. With no gap, look for `failed to send DC_CHILDALIVE`, which gives the reason.
  - >-
    Mend that, and keep `LOG`, `SPOOL` and `LOCK` on local disks.
  - >-
    If it was only slow, raise `NOT_RESPONDING_TIMEOUT` (seconds). To see where it hangs, set `NOT_RESPONDING_WANT_CORE
    = True`. Run `condor_reconfig`.
  - >-
    The master starts its daemons again by itself. A killed startd loses its running jobs, and a killed shadow its job;
    they go back to idle. It worked if the message does not return.
signatures:
  - 'Child pid 4410 appears hung! Killing it hard.'
  - 'was killed because it was no longer responding'
  - 'Child pid 4410 is still hung!'
  - 'pid 4410 successfully killed because the ... was hung'
  - 'pid 4410 successfully killed because it was hung'
explains:
  - daemon-exited
  - daemon-killed
  - daemon-crashed
  - starter-crashed
sources:
  - title: 'HTCondor v25.13.2, daemon_keep_alive.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_keep_alive.cpp
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V8_4_12, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_schedd.V6/schedd.cpp
