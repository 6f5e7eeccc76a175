id: job-too-many-threads
title: 'The program could not start more threads or processes'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program usually reached a limit on threads, processes or memory. Many libraries start one thread for each core of
  the whole machine, however few the job was given.
fix:
  - >-
    Give every pool of workers the size of `request_cpus`.
  - >-
    If each worker uses a numerical library, put `export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1`
    first.
  - >-
    If it has few threads, remove any `ulimit -v` or huge `ulimit -s`, or ask the admin about the node's limits. An old
    Docker refuses all threads to newer images ("Operation not permitted"): it needs upgrading.
  - >-
    Resubmit. It worked if the message is gone.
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
  - title: 'moby, clone3 commit'
    url: https://github.com/moby/moby/commit/9f6b562dd1
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
