id: job-gpu-not-requested
title: 'The program needs a GPU, and the job did not ask for one'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The job has no `request_gpus`, so HTCondor gave it no GPU, and may have run it on a machine that has neither a GPU nor a
  driver. CUDA then finds no device, or calls the driver too old.
fix:
  - 'Put `request_gpus = 1` in the submit file.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
# Events show a request for GPUs only in the table that also shows the one for memory.
when: 'ifThenElse(isUndefined(RequestGPUs), RequestMemory isnt undefined, RequestGPUs == 0)'
example: 'RequestMemory = 2048'
stderr_signatures:
  - 'RuntimeError: No CUDA GPUs are available'
  - 'RuntimeError: Found no NVIDIA driver on your system'
  - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu'
  - 'CUDA error: no CUDA-capable device is detected'
  - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  - 'OSError: libcuda.so.1: cannot open shared object file: No such file or directory'
  - 'error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory'
  - 'cudaErrorNoDevice: no CUDA-capable device is detected'
  - 'CUDA driver version is insufficient for CUDA runtime version'
explains:
  - job-gpu-not-available
  - job-gpu-driver-too-old
sources:
  - title: 'Message texts in the CUDA 12.9 runtime and PyTorch 2.14'
  - title: 'CHTC guides, gpu-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/gpu-jobs.md
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
