id: job-gpu-not-available
title: 'The program needs a GPU and the job has none that it can use'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  A job sees only the GPUs that HTCondor assigned to it, and gets none unless it asks. Its script can also hide the GPUs
  or their driver.
fix:
  - 'Put `request_gpus = 1` in the submit file.'
  - >-
    If it is there already, remove any setting of `CUDA_VISIBLE_DEVICES`, keep what `LD_LIBRARY_PATH` already holds, and
    add `--nv` to your own `apptainer` commands. If only one machine fails, tell the admin.
  - >-
    "Attempting to deserialize" also comes from a CPU-only PyTorch. Install a CUDA build, or to run without a GPU, give
    `torch.load` the argument `map_location="cpu"`.
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'RuntimeError: No CUDA GPUs are available'
  - 'RuntimeError: Found no NVIDIA driver on your system'
  - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu'
  - 'CUDA error: no CUDA-capable device is detected'
  - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  - 'OSError: libcuda.so.1: cannot open shared object file: No such file or directory'
  - 'error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory'
  - 'cudaErrorNoDevice: no CUDA-capable device is detected'
  - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False'
explains:
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in the CUDA 12.9 runtime and PyTorch 2.14'
  - title: 'CHTC guides, gpu-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/gpu-jobs.md
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
