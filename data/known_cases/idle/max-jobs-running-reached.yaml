id: max-jobs-running-reached
title: 'Jobs stay idle because the schedd has reached MAX_JOBS_RUNNING'
area: idle
kind: cause
actor: admin
basis: reproduced
cause: >-
  The access point already runs as many jobs as `MAX_JOBS_RUNNING` allows, so it starts no more even when slots are
  free. The default depends on memory. A limit of 0 means that the schedd
  was paused or is shutting down.
details:
  - 'MAX_JOBS_RUNNING is {most}, and {used} jobs are running.'
fix:
  - >-
    Compare `condor_config_val -v MAX_JOBS_RUNNING` with the running total in `condor_status -schedd`.
  - >-
    Above 0, jobs start as others end. To run more, raise it as far as memory allows and run `condor_reconfig`.
  - >-
    It worked if the number of running jobs rises above the old limit.
signatures:
  - 'this schedd has hit the MAX_JOBS_RUNNING limit of 200'
  - 'Reached MAX_JOBS_RUNNING: no more can run'
probe_values: [most, used]
explains:
  - no-match-found
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
