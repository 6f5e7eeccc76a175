id: dask-worker-out-of-memory
title: 'A Dask worker went over its memory limit'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Dask restarts a worker that nears its limit: the cluster's `memory`, divided among the job's processes. A task that is
  too large kills one worker after another.
fix:
  - >-
    Use smaller chunks, or raise `memory` in `HTCondorCluster`, which sets `request_memory` too. For a `LocalCluster`
    inside one job, raise both its `memory_limit` and `request_memory`.
  - >-
    It worked if the message does not come back.
stderr_signatures:
  - 'exceeded 95% memory budget. Restarting'
explains:
  - job-exit-nonzero
  - output-file-missing
  - dask-workers-died
sources:
  - title: 'Dask distributed, worker_memory.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/worker_memory.py
