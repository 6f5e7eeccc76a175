id: job-requeued
title: 'The job did not start or finish, and went back to the queue'
area: hold
kind: symptom
actor: either
basis: inferred
cause: >-
  The shadow exited with status 107 (the run was interrupted) or 108 (the job was never started), and the schedd will
  try again, unless it logs "Putting job ... on hold" next, as recent releases can. Now and then this is normal: a node
  was reclaimed or a claim had gone. 107 also follows a run that ended but is repeated because of `max_retries` or
  `on_exit_remove`. When one job or one node does it repeatedly, something else is failing.
fix:
  - >-
    Check how often it happens: `condor_q {job} -af NumShadowStarts NumJobStarts LastRemoteHost`. `condor-kb why {job}`
    reads how each attempt ended.
  - >-
    Read the job's lines just before the exit in the `ShadowLog` on the access point, and look them up.
  - >-
    For 108, read the `StartLog` on the execute node at that time; for 107, its `StarterLog.slotN` too.
signatures:
  - 'Shadow pid 4242 for job 12.0 exited with status 107'
  - '(condor_SHADOW) pid 4242 EXITING WITH STATUS 107'
  - '(condor_SHADOW) EXITING WITH STATUS 107'
  - 'Shadow pid 4242 for job 12.0 exited with status 108'
  - '(condor_SHADOW) pid 4242 EXITING WITH STATUS 108'
  - '(condor_SHADOW) EXITING WITH STATUS 108'
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, exit.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/exit.h
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor V6_8_4, daemon_core_main.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_core.V6/daemon_core_main.C
  - title: 'HTCondor v25.13.2, shadow_user_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/shadow_user_policy.cpp
