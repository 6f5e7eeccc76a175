id: starter-signal-failed
title: The startd could not send a signal to its own starter
area: startd
kind: symptom
actor: admin
basis: inferred
cause: >-
  The startd could not tell a starter to stop, suspend or resume its job. Usually the starter had crashed, exited or
  hung. The startd then kills it and the job, so a later signal 9 is no separate fault.
fix:
  - Look further down the StartLog for `Starter pid ... died on signal` or `exited with status`.
  - Read the end of that slot's StarterLog on the same machine for the reason.
  - If it happened once, as a job was ending, do nothing. It is mended when evictions no longer log this line.
signatures:
  - 'Error sending signal to starter, errno = ...'
  - 'State change: Error sending signals to starter'
  - |-
    Send_Signal: ERROR Connect to <192.0.2.15:40112> failed
    Error sending signal to starter
explains:
  - connection-failed
sources:
  - title: 'HTCondor users list: Job run time limit ?'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor v25.13.2, Starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Starter.cpp
  - title: 'HTCondor v25.13.2, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor V6_8_4, daemon_core.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_core.V6/daemon_core.C
