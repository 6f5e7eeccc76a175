id: grid-job-failed
title: 'The gridmanager put a grid universe job on hold'
area: grid
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  The gridmanager, which hands grid universe jobs to a CE, batch system or cloud, held the job after a step failed.
  These words alone do not say whether the fault is local or at the remote site. "held remotely" means that the remote
  schedd or batch system held its own copy, which its admin can explain.
fix:
  - >-
    Read `condor_q {job} -af HoldReason`. If it names no error, open the owner's log, by default `GridmanagerLog.<user>`
    in `condor_config_val LOG` (`condor_ce_config_val` on a CE), at the job's lines just before the hold.
  - >-
    For "held remotely", send that admin the job's `GridJobId`. Otherwise, if the lines say too little, ask the admin to
    set `GRIDMANAGER_DEBUG = D_FULLDEBUG`, and try one job again.
  - >-
    Check the `grid_resource` line and the job's token or proxy, then run `condor_release {job}`. It worked if the job
    goes on and is not held again.
signatures:
  - 'Unspecified gridmanager error'
  - 'Attempts to submit failed'
  - 'held remotely with no hold reason'
  - 'gm state change: ... -> GM_HOLD'
explains:
  - job-held
sources:
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
  - title: 'HTCondor v25.13.2, arcjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/arcjob.cpp
  - title: 'HTCondor V8_8_17, globusjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/globusjob.cpp
  - title: 'HTCondor-CE documentation, logs.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/logs.md
