id: claim-released
title: 'A slot''s claim ended, usually because the schedd gave it back'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  A schedd sends RELEASE_CLAIM when it has no further job for a slot, which then passes through Preempting although
  nothing is preempted. An idle claim that ends for another reason, such as an expired lease, takes the same path; the
  "State change" line before it says which. If the slot was still Busy, the schedd gave up the job and the startd kills
  it. A release "from preempting claim" only withdraws a waiting claim.
fix:
  - >-
    Do nothing if jobs run normally. If one ended too early or never starts, read its event log, and the SchedLog and
    ShadowLog on the access point at that time.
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
