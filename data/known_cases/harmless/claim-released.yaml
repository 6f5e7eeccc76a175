id: claim-released
title: 'The schedd gave a slot back'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  A schedd sends RELEASE_CLAIM when it has no further job for a slot. The slot passes through Preempting on its way to
  Unclaimed even though nothing is preempted. From Claimed/Idle no job is running, but the slot takes the same path when
  its claim ends for another reason, such as an expired lease; the "State change" line before it says which. If the slot
  was still Busy, the schedd gave up the job, for instance because its shadow died, and the startd kills it.
  A release "from preempting claim" only withdraws a claim that was waiting for the slot.
fix:
  - >-
    Do nothing if the slot was Idle. If a job ended too early, read its event log, and the SchedLog and ShadowLog on the
    access point at that time.
signatures:
  - 'State change: received RELEASE_CLAIM command'
  - 'Changing state and activity: Claimed/Idle -> Preempting/Vacating'
  - 'Changing state and activity: Claimed/Idle -> Preempting/Killing'
  - 'out of jobs; relinquishing'
  - 'out of jobs (cluster id 12); relinquishing'
sources:
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V6_8_4, schedd.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_schedd.V6/schedd.C
