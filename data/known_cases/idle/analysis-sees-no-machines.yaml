id: analysis-sees-no-machines
title: 'The job is idle and the analysis found no machines at all to match it with'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The collector returned no slots, so every condition shows 0 and proves nothing. In a local pool, no startd is running,
  its ads do not reach the collector, or a `-machine` or `-slotconstraint` option selected nothing. On an access point
  that flocks or uses glideins the machines are in another pool.
fix:
  - >-
    Run `condor_status`. If it lists slots, repeat the analysis without those options. If it lists nothing in a local
    pool, ask the admin to check that `DAEMON_LIST` on the nodes has `STARTD`, and to read their StartLog and the
    CollectorLog.
  - 'If jobs run elsewhere, use `condor_q -better-analyze {job} -pool <collector>`.'
  - 'Check each value in `requirements` against what that pool offers; correct it with `condor_qedit` or resubmit.'
  - 'It worked if the analysis counts machines that are able to run the job.'
signatures:
  - 'Run analysis summary. Of 0 machines'
  - 'Run analysis summary ignoring user priority. Of 0 machines'
  - |-
    [0] 0 TARGET.Arch ==
    [1] 0 TARGET.OpSys ==
    [5] 0 TARGET.Memory >= RequestMemory
explains:
  - requirements-match-nothing
  - machines-refuse-job
  - request-memory-matches-nothing
  - request-disk-matches-nothing
  - request-cpus-matches-nothing
  - request-gpus-matches-nothing
  - platform-matches-nothing
  - filesystem-domain-matches-nothing
  - named-machine-matches-nothing
  - container-runtime-matches-nothing
  - transfer-method-matches-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_8_17, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
