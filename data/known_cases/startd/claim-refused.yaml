id: claim-refused
title: The execute machine refused a claim for a job that had been matched to it
area: startd
kind: cause
actor: either
basis: inferred
cause: >-
  Usually the slot changed after the match: other jobs took the cores, memory or disk, START turned false, or the
  machine is draining or shutting down. Now and then this is normal, and the job is matched again. If it recurs, a
  requirement may hold for the whole machine but not for the job's share of it.
fix:
  - >-
    If the job stays idle, run `condor_q -better-analyze {job}`. If it asks for all of a machine's memory or disk, ask
    for less.
  - >-
    Ask the admin to read the StartLog on the execute machine at that time: it says whether the job's or the slot's
    requirements failed, or the slot no longer knew the claim, as after a restart.
  - >-
    Correct a requirement that keeps failing. It worked if the job starts.
signatures:
  - 'Request to claim resource refused'
  - 'Request was NOT accepted for claim'
  - 'Request to create dslot resource refused'
  - 'Partitionable slot can''t be split to allocate a dynamic slot large enough for the claim'
  - 'STARTD Requirements do not match, w/o MODIFY_REQUEST_EXPR_ edits'
  - 'Job requirements not satisfied.'
  - 'Machine requirements not satisfied.'
  - 'Slot requirements not satisfied.'
sources:
  - title: 'HTCondor V8_8_17, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, dc_startd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_startd.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, Resource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/Resource.cpp
  - title: 'HTCondor V7_4_2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_startd.V6/command.cpp
