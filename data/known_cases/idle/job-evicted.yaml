id: job-evicted
title: 'The job was evicted from its machine, and this line does not say why'
area: idle
kind: symptom
actor: either
basis: inferred
cause: >-
  The job was stopped before it finished. Unless it was also held or removed, it returns to idle and starts again from
  the beginning or its last checkpoint. Occasional evictions are normal: preemption by another user, a desktop's owner
  returning, a node draining or a glidein ending. The same event follows `condor_vacate_job`, a `periodic_vacate` rule,
  a lost connection and some errors on the node.
fix:
  - >-
    On the access point run `condor-kb why {job}`, which reads the job's event log and ad. Until the job starts again,
    recent versions also keep the reason in `condor_q {job} -af VacateReason`.
  - >-
    If it keeps happening, ask the admin for the `State change` lines at that time in the execute machine's StartLog,
    and for the job's lines in the ShadowLog.
  - 'Make long jobs shorter, or let them save their state with `checkpoint_exit_code`.'
signatures:
  - 'Job was evicted.'
  - 'Job 12.0 is being evicted from slot1@node7.example.org'
  - 'Job 12.0 is being evicted'
explains:
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor V8_8_17, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
