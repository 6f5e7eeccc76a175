id: job-nccl-failed
title: 'The job''s GPUs could not communicate through NCCL'
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  NCCL joins the processes of a multi-GPU program. A "system error" is usually a failure of the network or of shared
  memory, such as a small `/dev/shm`. A "cuda error" is a failed call to the GPU.
fix:
  - >-
    Export `NCCL_DEBUG=INFO` in the job's script, resubmit, and read the first `NCCL WARN` line in the job's `output`
    file.
  - 'For shared memory, export `NCCL_SHM_DISABLE=1`, or in Docker ask the admin to raise `DOCKER_SHM_SIZE`.'
  - 'For the network, on one machine, export `NCCL_SOCKET_IFNAME=lo` and `NCCL_IB_DISABLE=1`.'
  - >-
    For the GPU, start as many processes as `request_gpus` and leave `CUDA_VISIBLE_DEVICES` alone. If it is out of
    memory, use a smaller batch.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'unhandled system error (run with NCCL_DEBUG=INFO for details)'
  - 'unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'NCCL, init.cc'
    url: https://github.com/NVIDIA/nccl/blob/5067397c26/src/init.cc
