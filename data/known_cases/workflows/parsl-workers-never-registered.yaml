id: parsl-workers-never-registered
title: 'Parsl''s worker job ended without reaching the executor'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job's workers never connected back. Usually it was held or removed before they started, `worker_init` gives no
  environment with Parsl, or the node cannot reach the executor's `address` and ports.
fix:
  - >-
    Read the job's event log and stderr in the run's `submit_scripts` folder, and mend any hold reason or error there.
  - >-
    Activate the environment in `worker_init`, or set an `address` and `worker_port_range` that the nodes can reach. It
    worked if tasks start.
signatures:
  - 'Job is marked as MISSING since the workers failed to register to the executor'
sources:
  - title: 'Parsl, executor.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/executors/high_throughput/executor.py
  - title: 'Parsl, condor.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/providers/condor/condor.py
