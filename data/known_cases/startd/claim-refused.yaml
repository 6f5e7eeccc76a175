id: claim-refused
title: The execute machine refused a claim for a job that had been matched to it
area: startd
kind: cause
actor: either
basis: inferred
cause: >-
  The negotiator matched on an ad that was minutes old, and when the schedd came to claim the slot the job no longer
  fitted. Other jobs had taken the cores, memory or disk, START had turned false, or the machine was draining or
  shutting down. Now and then this is normal, and the job is matched again.
fix:
  - >-
    If the job stays idle, run `condor_q -better-analyze {job}`, and ask for a little less than a whole machine's memory
    or disk.
  - >-
    Ask the admin to read the StartLog on the execute machine at that time: it says whether the job's or the slot's
    requirements failed, or the slot no longer knew the claim, as after a restart.
  - >-
    It worked if the job starts within a few negotiation cycles.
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
