id: local-universe-start-refused
title: 'A local or scheduler universe job is idle because the schedd''s policy holds it back'
area: idle
kind: cause
actor: admin
basis: reproduced
cause: >-
  These jobs, DAGMan among them, run on the access point without matchmaking. `START_LOCAL_UNIVERSE` or
  `START_SCHEDULER_UNIVERSE` is false for this one, or its owner is at `MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER`. Usually
  the allowed number are already running. What the analysis says about machines does not apply to them.
fix:
  - >-
    See the limits with `condor_config_val -v START_LOCAL_UNIVERSE START_SCHEDULER_UNIVERSE
    MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER`.
  - >-
    Wait for running ones to end, or raise the limit and run `condor_reconfig`.
  - >-
    It worked if `condor_q {job}` shows the job running.
signatures:
  - 'This schedd''s StartLocalUniverse evalutes to false for this job.'
  - 'This schedd''s StartSchedulerUniverse evalutes to false for this job.'
  - 'this schedd''s policy ... evalutes to false for this job.'
  - 'Skipping idle scheduler universe job 12.0 because ... already has 200 Scheduler jobs running'
  - 'Scheduler Universe is disabled by MaxRunningSchedulerJobsPerOwner==0'
explains:
  - machines-refuse-job
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
