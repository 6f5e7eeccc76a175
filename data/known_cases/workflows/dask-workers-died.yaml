id: dask-workers-died
title: 'Every Dask worker that ran a task died'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Dask gives up on a task after several workers were lost under it. Often they ran out of memory, or HTCondor ended
  their jobs at a time limit; otherwise the task crashes the process, or the workers lack a package.
fix:
  - >-
    Run `condor_q -hold`, and read the workers' logs in `log_directory`. By default none are kept: set it and run again.
  - >-
    For memory, raise `memory` or use smaller chunks. For a time limit, put a shorter `--lifetime` in
    `worker_extra_args`, and call `cluster.adapt` with a `maximum` so that workers are replaced. It worked if the
    computation ends.
relayed_signatures:
  - 'Attempted to run task ... different workers, but all those workers died while running it'
  - 'distributed.scheduler.KilledWorker:'
sources:
  - title: 'Dask distributed, scheduler.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/scheduler.py
