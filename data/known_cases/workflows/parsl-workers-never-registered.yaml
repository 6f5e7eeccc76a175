id: parsl-workers-never-registered
title: 'Parsl''s worker job ended without reaching the executor'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The HTCondor job ran, but its workers never connected back. Either `worker_init` does not give the node an environment
  with Parsl, or the node cannot reach the executor's `address` and ports.
fix:
  - >-
    Read the block's stderr in the `submit_scripts` folder of the run.
  - >-
    Activate the environment in `worker_init`, or set an `address` and `worker_port_range` that the nodes can reach. It
    worked if tasks start.
signatures:
  - 'Job is marked as MISSING since the workers failed to register to the executor'
sources:
  - title: 'Parsl, executor.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/executors/high_throughput/executor.py
