id: parsl-worker-lost
title: 'Parsl lost the worker that ran a task'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  "Loss of worker" means that one process died while its job went on: the task crashed it, or ran out of memory. "Loss
  of manager" means that the job stopped sending heartbeats, usually because HTCondor evicted, held or removed it.
fix:
  - >-
    Read the job's event log and stderr in the run's `submit_scripts` folder.
  - >-
    Mend a crash, raise `mem_per_slot` for memory, or set `retries` in Parsl's `Config` for evictions. It worked if the
    tasks end.
relayed_signatures:
  - 'Task failure due to loss of manager ... on host'
  - 'Task failure due to loss of worker 3 on host'
sources:
  - title: 'Parsl, errors.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/executors/high_throughput/errors.py
