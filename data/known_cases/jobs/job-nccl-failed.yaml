id: job-nccl-failed
title: 'The job''s GPUs could not communicate through NCCL'
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  NCCL joins the processes of a multi-GPU program through shared memory and sockets. A "system error" is a failure of
  one of those, often because the container's `/dev/shm` is too small. A "cuda error" is a failed call to the GPU, for
  example for lack of its memory.
fix:
  - >-
    Export `NCCL_DEBUG=INFO` in the job's script, resubmit, and read the first `NCCL WARN` line in the job's `output`
    file.
  - >-
    If it is about shared memory in a Docker job, ask the admin to raise `DOCKER_SHM_SIZE`.
  - >-
    If it is about the GPU, start as many processes as `request_gpus`, leave `CUDA_VISIBLE_DEVICES` as HTCondor sets it,
    and try a smaller batch. It worked if training starts.
stderr_signatures:
  - 'unhandled system error (run with NCCL_DEBUG=INFO for details)'
  - 'unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'NCCL, init.cc'
    url: https://github.com/NVIDIA/nccl/blob/5067397c26/src/init.cc
