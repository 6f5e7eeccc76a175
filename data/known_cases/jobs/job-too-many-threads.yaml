id: job-too-many-threads
title: 'The program could not start more threads or processes'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program reached a limit on threads, processes or memory. Many libraries start one thread for each core of the
  whole machine, however few the job was given.
fix:
  - >-
    Give every pool of workers the size of `request_cpus`, and not the machine's core count.
  - >-
    If each worker uses a numerical library, put `export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1` before the program.
  - >-
    If it has few threads, look for a `ulimit -v` in the script: each thread's stack counts against it.
  - >-
    Resubmit. It worked if the job's `error` file no longer has the message.
stderr_signatures:
  - "RuntimeError: can't start new thread"
  - 'OpenBLAS blas_thread_init: pthread_create failed for thread'
  - 'libgomp: Thread creation failed: Resource temporarily unavailable'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and OpenBLAS'
  - title: 'Message texts in libgomp 12'
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
