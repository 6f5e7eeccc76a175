id: job-evicted-by-machine-policy
title: 'The machine''s PREEMPT policy evicted the job'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The execute machine's `PREEMPT` expression became true. On desktops that usually means keyboard or CPU activity by the
  owner. On clusters it is commonly a site limit on run time or memory. The job
  returns to idle and starts again, unless the machine's `WANT_HOLD` is true: then it is held.
fix:
  - 'See the rule with `condor_config_val -startd -name {host} PREEMPT`.'
  - >-
    If it is a limit, request more or shorten the job, and release it if it is held. If it is owner activity, use
    dedicated nodes or save state with `checkpoint_exit_code`.
  - >-
    If the node should never evict jobs, the admin sets `use POLICY : Always_Run_Jobs` and runs `condor_reconfig`. That
    drops every limit in `PREEMPT`, and overrides earlier `START` and `MAXJOBRETIREMENTTIME` settings.
  - 'It worked if the job runs to `Job terminated` with no further eviction.'
signatures:
  - 'PREEMPT expression evaluated to True'
  - 'State change: PREEMPT is TRUE'
  - 'Job was evicted. Code 1011 Subcode 0'
explains:
  - job-evicted
  - job-suspended-by-machine-policy
sources:
  - title: 'HTCondor v25.13.2, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor V8_8_17, ResState.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/ResState.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_holdcodes.h
