id: job-evicted-by-drain-or-shutdown
title: 'The job was evicted because its machine was drained, shut down or vacated'
area: idle
kind: cause
actor: either
basis: inferred
cause: >-
  The execute machine was told to give up its jobs: by `condor_drain` or the defrag daemon, by a shutdown or restart of
  HTCondor, by `condor_vacate`, or because a glidein ended. Unless it finishes in its retirement time, the job returns
  to idle and starts again.
fix:
  - >-
    Let it run again; no release is needed. If it keeps happening, shorten the job or save its state with
    `checkpoint_exit_code`.
  - >-
    An admin can let jobs finish first, with `MAXJOBRETIREMENTTIME` for graceful draining and `condor_off -peaceful` for
    shutdowns.
  - >-
    It is over when the event log shows `Job terminated`.
signatures:
  - 'Startd was draining'
  - 'Reason: Startd was shutdown'
  - 'Claim vacated by the administrator'
  - 'State change: received VACATE_CLAIM command'
  - 'State change: received VACATE_ALL_CLAIMS command'
  - 'Job was evicted. Code 1010 Subcode 0'
  - 'Job was evicted. Code 1013 Subcode 0'
  - 'Job was evicted. Code 1014 Subcode 0'
explains:
  - job-evicted
sources:
  - title: 'HTCondor v25.13.2, ResMgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResMgr.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, startd_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/startd_main.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
