id: shadow-cannot-update-queue
title: 'The shadow could not record the job''s state with the schedd'
area: network
kind: symptom
actor: admin
basis: inferred
cause: >-
  The shadow (for a local universe job, the starter) connects back to the schedd to record the job's state, and that
  failed. Usually the schedd was too busy or restarting; otherwise it refused the shadow or the update. After
  `SHADOW_MAX_JOB_CLEANUP_RETRIES` failures the shadow requeues a finished job, which runs again.
fix:
  - >-
    Read the lines just before this one in the same log, and the SchedLog at that time on the same machine.
  - >-
    For time-outs, look for a slow or full `SPOOL` disk and heavy `condor_q` polling. For a denial, look up that
    message.
  - >-
    It worked if finished jobs leave the queue and the line stops.
signatures:
  - 'Failed to perform final update to job queue!'
  - 'Maximum number of job cleanup retry attempts (SHADOW_MAX_JOB_CLEANUP_RETRIES=5) reached'
  - 'Retrying job cleanup, calling terminateJob()'
relayed_signatures:
  - 'Failed to update job queue!'
  - 'Failed to commit job update.'
sources:
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor V8_8_17, qmgr_job_updater.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/qmgr_job_updater.cpp
