id: parallel-job-lacks-dedicated-slots
title: 'A parallel universe job is idle for lack of dedicated slots'
area: idle
kind: cause
actor: admin
basis: reproduced
cause: >-
  Parallel jobs run only on machines that name this schedd in `DedicatedScheduler`, and need all `machine_count` slots
  at once. Too few such slots fit the job. Usually the nodes are not configured for it or the name differs from the
  schedd's. The SchedLog can say "Can't satisfy job" also when they are only busy.
details:
  - 'Job {job} has machine_count = {needed}, and the dedicated slots that fit it have room for {room}.'
  - 'They must have `DedicatedScheduler = "{scheduler}"`.'
  - 'The nodes name "{other_scheduler}" instead.'
fix:
  - 'Count them: `condor_status -af DedicatedScheduler | sort | uniq -c`.'
  - >-
    If enough name this schedd and are busy, wait. If they are too few or too small, remove the job and resubmit with a
    lower `machine_count` or smaller requests.
  - >-
    On nodes that lack the name, set `DedicatedScheduler = "DedicatedScheduler@<schedd name>"` and `STARTD_ATTRS =
    $(STARTD_ATTRS) DedicatedScheduler`, then run `condor_reconfig`.
  - 'It worked if `condor_q {job}` shows the job running.'
signatures:
  - 'Can''t satisfy job 12 with all possible resources... trying next job'
  - |-
    Found 1 idle dedicated job(s)
    Found 0 potential dedicated resources
  - 'Skipping job 12.0 because it requests more nodes (4) than exist in the pool (0)'
probe_values: [needed, room, scheduler, other_scheduler]
explains:
  - no-match-found
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor v25.13.2, dedicated_scheduler.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/dedicated_scheduler.cpp
  - title: 'HTCondor V8_8_17, dedicated_scheduler.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/dedicated_scheduler.cpp
  - title: 'HTCondor 7491a145f6, dedicated_scheduler.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_schedd.V6/dedicated_scheduler.cpp
