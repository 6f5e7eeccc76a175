id: parsl-worker-lost
title: 'Parsl lost the worker that ran a task'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The worker process died, or its whole job stopped sending heartbeats. Usually HTCondor evicted, held or removed the
  job, often for its memory or run time.
fix:
  - >-
    Run `condor_q -hold`, and read the job's event log in the `submit_scripts` folder of the run.
  - >-
    Raise `mem_per_slot` if memory was the reason, and set `retries` in Parsl's `Config` to outlast evictions. It worked
    if the tasks end.
relayed_signatures:
  - 'Task failure due to loss of manager ... on host'
  - 'Task failure due to loss of worker 3 on host'
sources:
  - title: 'Parsl, errors.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/executors/high_throughput/errors.py
