id: job-nccl-failed
title: 'The job''s GPUs could not communicate through NCCL'
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  NCCL joins the processes of a multi-GPU program through shared memory and sockets. In a job this mostly fails because
  the container's `/dev/shm` is too small, or because the program starts more processes than the job was given GPUs.
fix:
  - >-
    Export `NCCL_DEBUG=INFO` in the job's script and read the first `NCCL WARN` line.
  - >-
    Start as many processes as `request_gpus`, and leave `CUDA_VISIBLE_DEVICES` as HTCondor sets it. It worked if
    training starts.
stderr_signatures:
  - 'unhandled system error (run with NCCL_DEBUG=INFO for details)'
  - 'unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'NCCL, init.cc'
    url: https://github.com/NVIDIA/nccl/blob/5067397c26/src/init.cc
