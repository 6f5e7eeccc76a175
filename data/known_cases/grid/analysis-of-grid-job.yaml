id: analysis-of-grid-job
title: 'The match analysis says nothing about a grid universe job'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  A grid job goes to the resource in its `grid_resource` through the gridmanager, and is never matched with this pool's
  machines. The counts in the analysis do not apply. If it is idle, it has not been handed over yet, or it waits in the
  remote queue.
fix:
  - >-
    Run `condor_q {job} -af GridResource GridJobId GridJobStatus`. With a `GridJobStatus`, ask the remote system why
    it waits. A `GridJobId` alone is not enough: a `batch` job gets one before it is handed over.
  - >-
    Without one, read the job's event log and `GridmanagerLog.<user>` in `condor_config_val LOG`. The job may only be
    waiting its turn under `GRIDMANAGER_MAX_SUBMITTED_JOBS_PER_RESOURCE` (1000 by default). It worked if `GridJobStatus`
    shows it running.
signatures:
  - 'WARNING: Analysis is only meaningful for Grid universe jobs using matchmaking.'
explains:
  - machines-refuse-job
  - requirements-match-nothing
  - no-match-found
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, infnbatchjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/infnbatchjob.cpp
