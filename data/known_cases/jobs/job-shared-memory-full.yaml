id: job-shared-memory-full
title: 'The job most likely ran out of shared memory'
area: jobs
kind: cause
actor: either
basis: inferred
cause: >-
  Worker processes pass data through `/dev/shm`, and most likely it is full. Docker makes it small unless the node is
  set up otherwise. PyTorch says this of any bus error in a worker, also one from a file that is mapped into memory.
fix:
  - 'Use fewer data loader workers or smaller batches. With `num_workers=0`, PyTorch needs no shared memory.'
  - 'For Docker jobs, ask the admin to raise `DOCKER_SHM_SIZE`.'
  - >-
    If a bus error remains with `num_workers=0`, look for a data file or library that was overwritten while the job ran,
    or a shared file system that failed.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Unexpected bus error encountered in worker. This might be caused by insufficient shared memory'
  - "It is possible that dataloader's workers are out of shared memory"
explains:
  - job-disk-full
  - job-killed-by-signal
  - job-exit-nonzero
  - output-file-missing
  - job-bus-error
  - job-worker-process-died
sources:
  - title: 'Message texts in PyTorch 2.14'
  - title: 'htcondor, docker-api.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/docker-api.cpp
