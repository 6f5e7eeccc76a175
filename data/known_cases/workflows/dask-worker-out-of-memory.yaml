id: dask-worker-out-of-memory
title: 'A Dask worker went over its memory limit'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Dask restarts a worker that nears the `memory` given to the cluster, divided among the job's processes. Its tasks run
  again elsewhere, and a task that is too large kills one worker after another.
fix:
  - >-
    Raise `memory` in `HTCondorCluster`, which sets `request_memory` too, or use smaller chunks.
  - >-
    It worked if the workers' logs show no more restarts.
stderr_signatures:
  - 'exceeded 95% memory budget. Restarting'
explains:
  - job-exit-nonzero
  - output-file-missing
  - dask-workers-died
sources:
  - title: 'Dask distributed, worker_memory.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/worker_memory.py
