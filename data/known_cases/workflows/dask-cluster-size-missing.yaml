id: dask-cluster-size-missing
title: 'The Dask cluster was given no size for its jobs'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  `HTCondorCluster` needs `cores`, `memory` and `disk` for each worker job, as arguments or in `jobqueue.yaml`.
fix:
  - >-
    Pass all three to `HTCondorCluster`. It worked if `print(cluster.job_script())` shows the requests.
signatures:
  - 'You must specify how much cores and memory per job you want to use'
  - 'You must specify how much disk to use per job'
sources:
  - title: 'dask-jobqueue, core.py'
    url: https://github.com/dask/dask-jobqueue/blob/49db60adfe/dask_jobqueue/core.py
  - title: 'dask-jobqueue, htcondor.py'
    url: https://github.com/dask/dask-jobqueue/blob/49db60adfe/dask_jobqueue/htcondor.py
