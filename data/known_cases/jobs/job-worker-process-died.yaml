id: job-worker-process-died
title: 'One of the program''s worker processes was killed'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program runs a pool of processes, and one of them ended without a word. On a node that is mostly the job's memory
  limit, as every worker has its own copy of the data, and a pool sized by the machine's cores has far more workers than
  the job has CPUs. Otherwise the worker crashed in compiled code.
fix:
  - >-
    Set the number of workers to the job's `request_cpus`, and `request_memory = {more_memory}`.
  - >-
    If it still dies, run with one worker to see the real error. It worked if the job finishes.
stderr_signatures:
  - 'BrokenProcessPool: A process in the process pool was terminated abruptly'
  - 'A child process terminated abruptly, the process pool is not usable anymore'
  - 'A worker process managed by the executor was unexpectedly terminated'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'CPython 3.11.7, process.py'
    url: https://github.com/python/cpython/blob/v3.11.7/Lib/concurrent/futures/process.py
  - title: 'joblib, process_executor.py'
    url: https://github.com/joblib/joblib/blob/53cea7b177/joblib/externals/loky/process_executor.py
