id: preen-child-not-a-daemon
title: 'A helper of the master finished, usually condor_preen'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  Old masters log this when a child process that is not one of their daemons exits. It is nearly always `condor_preen`, the
  daily clean-up, ending normally. No daemon died.
fix:
  - 'Do nothing. The same pid should appear just above, in "Preen pid is".'
signatures:
  - 'Child 4711 died, but not a daemon -- Ignored'
sources:
  - title: 'HTCondor V6_8_4, daemon.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_master.V6/daemon.C
  - title: 'HTCondor V6_8_4, master.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_master.V6/master.C
