id: job-gpu-out-of-memory
title: 'The job ran out of memory on the GPU'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Usually the program needed more memory than was free on its GPU. GPUs in a pool differ, and some are shared, so the
  same job can work on one and fail on another. `request_memory` is about the machine's memory and does not help.
fix:
  - >-
    Ask for a larger GPU with `gpus_minimum_memory = <MB>`, or before HTCondor 23.5 with
    `require_gpus = GlobalMemoryMb >= <MB>`. `condor_status -gpus -compact` shows what the pool has.
  - 'Or use a smaller batch or model.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'CUDA out of memory. Tried to allocate'
  - 'CUDA error: out of memory'
  - 'cudaErrorMemoryAllocation: out of memory'
  - 'CUBLAS_STATUS_ALLOC_FAILED'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in the CUDA 12.9 runtime and PyTorch 2.14'
  - title: 'OSPool guides, gpu-jobs.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/specific_resources/gpu-jobs.md
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
  - title: 'jax, gpu_kernel_helpers.cc'
    url: https://github.com/jax-ml/jax/blob/cec06d116c/jaxlib/gpu/gpu_kernel_helpers.cc
  - title: 'HTCondor manual, submitting-a-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/submitting-a-job.rst
