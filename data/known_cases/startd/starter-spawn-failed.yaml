id: starter-spawn-failed
title: The startd could not launch a starter for the job
area: startd
kind: symptom
actor: admin
basis: inferred
cause: >-
  The execute machine accepted the job but could not create the condor_starter process, so the job returns to idle. The
  StartLog has the reason, such as a ProcD or cgroup error, a missing starter program, no memory to fork, or a leftover
  LVM volume.
fix:
  - 'In that machine''s StartLog, read the lines just above `exec_starter`.'
  - 'Check that `condor_config_val STARTER` names a program that exists and runs with `-classad`.'
  - >-
    Mend it. If that takes a restart of HTCondor there, running jobs are evicted unless it is `condor_restart
    -peaceful`. It worked if a slot reaches Claimed/Busy in `condor_status`.
signatures:
  - 'ERROR: exec_starter failed!'
  - 'ERROR: exec_starter returned 0'
  - 'Failed to spawn starter'
explains:
  - starter-connection-lost
  - shadow-exception
  - claim-activation-refused
sources:
  - title: 'HTCondor v25.13.2, Starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Starter.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
