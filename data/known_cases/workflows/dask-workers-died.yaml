id: dask-workers-died
title: 'Every Dask worker that ran a task died'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Dask gives up on a task after several workers were lost under it. Mostly HTCondor held or removed the worker jobs for
  their memory or run time; otherwise the task crashes the process, or the workers lack a package that the client has.
fix:
  - >-
    Run `condor_q -hold`, and read the workers' logs in `log_directory`. By default none are kept: set it and run again.
  - >-
    For memory, raise `memory` or use smaller chunks. For a time limit, give the workers a `--lifetime` below it, and
    call `cluster.adapt` with a `maximum` so that they are replaced. It worked if the computation ends.
relayed_signatures:
  - 'Attempted to run task ... different workers, but all those workers died while running it'
  - 'distributed.scheduler.KilledWorker:'
sources:
  - title: 'Dask distributed, scheduler.py'
    url: https://github.com/dask/distributed/blob/40fcd99a8c/distributed/scheduler.py
