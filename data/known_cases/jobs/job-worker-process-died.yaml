id: job-worker-process-died
title: "One of the program's worker processes died"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  One process in the program's pool ended abruptly. Often it was killed for lack of memory ("signal: Killed"):
  a pool sized by the machine's cores has too many workers. Otherwise the worker crashed in compiled code, or
  failed as it started.
fix:
  - >-
    Use no more workers than `request_cpus`. For "Killed", "SIGKILL" or no named signal, set `request_memory =
    {more_memory}`.
  - 'If that does not help, read any traceback above the message, or run without the pool to see the real error.'
  - 'Resubmit. It worked if the job finishes.'
stderr_signatures:
  - 'BrokenProcessPool: A process in the process pool was terminated abruptly'
  - 'A child process terminated abruptly, the process pool is not usable anymore'
  - 'A worker process managed by the executor was unexpectedly terminated'
  - 'RuntimeError: DataLoader worker (pid 4711) is killed by signal:'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'CPython 3.11.7, process.py'
    url: https://github.com/python/cpython/blob/v3.11.7/Lib/concurrent/futures/process.py
  - title: 'joblib, process_executor.py'
    url: https://github.com/joblib/joblib/blob/53cea7b177/joblib/externals/loky/process_executor.py
  - title: 'Message texts in PyTorch 2.14'
