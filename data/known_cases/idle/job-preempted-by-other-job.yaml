id: job-preempted-by-other-job
title: 'The job was preempted to make room for another job'
area: idle
kind: cause
actor: either
basis: inferred
cause: >-
  The slot was given to a user with a better priority, or to a job that the machine's `RANK` prefers, such as its
  owner's. The evicted job did nothing wrong. It returns to idle and starts again from the beginning or its last
  checkpoint. With `ALLOW_PSLOT_PREEMPTION`, the reason may name priority although it was rank. While the slot is only
  retiring, the job still runs: it may finish in time, and it carries on if the other claim is withdrawn.
fix:
  - >-
    Let it run again; no release is needed. Make long jobs shorter, or let them save their state with
    `checkpoint_exit_code`.
  - >-
    An admin can give running jobs time to finish with `MAXJOBRETIREMENTTIME` on the nodes. Preemption for priority
    stops with `PREEMPTION_REQUIREMENTS = False` on the central manager, which is the default; to stop preemption for
    rank, remove the node's `RANK`.
  - 'It is over when the event log shows `Job terminated`.'
signatures:
  - 'Preempted for a Priority user'
  - 'Preempted for a higher Ranked job'
  - 'State change: preempting claim based on user priority'
  - 'State change: preempting claim based on machine rank'
  - 'State change: retiring due to preempting claim'
  - 'Job was evicted. Code 1018 Subcode 0'
  - 'Job was evicted. Code 1019 Subcode 0'
explains:
  - job-evicted
sources:
  - title: 'HTCondor v25.13.2, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor V8_8_17, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
