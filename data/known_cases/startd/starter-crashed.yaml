id: starter-crashed
title: The condor_starter crashed or was killed on the execute machine
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The starter, the HTCondor process that runs the job, died on a signal; this is not the job's own exit. Signals 11, 6
  and 7 (and 10, a bus error on macOS) mean a crash, most likely an HTCondor bug; 9 means that something killed it, such
  as the out-of-memory killer, or the startd when the starter stopped answering. The StartLog does not show why it
  crashed.
fix:
  - >-
    On the execute machine, read the end of that slot's StarterLog (such as `StarterLog.slot1_1`) for a stack dump, and
    look for a core file in `condor_config_val LOG`.
  - 'For signal 9, check `journalctl -k` for an out-of-memory kill, and the StartLog for a hang or failed signal.'
  - >-
    For a crash, upgrade HTCondor, whose restart evicts running jobs; if it recurs, send the dump and `condor_version`
    to the htcondor-users list.
  - 'The job reruns by itself. It worked if the StartLog shows starters exiting with status 0.'
signatures:
  - 'Starter pid 7312 died on signal ...'
explains:
  - starter-signal-failed
  - starter-exited
  - connection-failed
  - connection-lost
  - starter-connection-lost
  - reconnect-failed
  - shadow-exception
  - job-requeued
  - job-evicted
  - daemon-crashed
sources:
  - title: 'HTCondor users list: Job run time limit ?'
    url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
  - title: 'HTCondor v25.13.2, startd_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/startd_main.cpp
  - title: 'HTCondor V6_6_6, Starter.C'
    url: https://github.com/htcondor/htcondor/blob/V6_6_6/src/condor_startd.V6/Starter.C
