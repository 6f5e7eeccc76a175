id: job-suspended-by-machine-policy
title: 'The job was suspended by the machine it runs on'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The job's processes are paused, usually because the machine's `SUSPEND` expression became true: under a desktop
  policy, someone is using the keyboard or other programs are loading the CPU. The job resumes when `CONTINUE` is true,
  or is evicted when `PREEMPT` is. `condor_suspend` pauses a job too, and then `CONTINUE` is ignored.
fix:
  - >-
    See the rule with `condor_config_val -startd -name {host} SUSPEND CONTINUE`. After `condor_suspend`, run
    `condor_continue {job}`.
  - >-
    If the node should never pause or evict jobs, the admin sets `use POLICY : Always_Run_Jobs` and runs
    `condor_reconfig`. That drops every limit in `PREEMPT`, and overrides earlier `START` and `MAXJOBRETIREMENTTIME`
    settings.
  - 'It has resumed when the event log shows `Job was unsuspended`.'
signatures:
  - |-
    Job was suspended.
    Number of processes actually suspended: 1
  - 'State change: SUSPEND is TRUE'
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor V8_8_17, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/ResState.cpp
