id: job-gpu-faulty
title: "The job's GPU is faulty or in use"
area: jobs
kind: cause
actor: either
basis: inferred
cause: >-
  The GPU's memory is failing, its driver is in a bad state, or another process holds it, perhaps one of this job's. A
  script that changes `CUDA_VISIBLE_DEVICES` can also end up on another job's GPU.
fix:
  - >-
    Remove any `CUDA_VISIBLE_DEVICES` setting from your code. For "unsupported display driver", take any
    `libcuda.so` of the job's or the image's own off `LD_LIBRARY_PATH`: it must fit the node's driver.
  - >-
    Find the machine with `condor_history {job} -af LastRemoteHost` (`condor_q` if held). If others work,
    tell the admin and avoid it with `requirements = Machine != "<machine>"`, the name after the last `@`.
  - >-
    Resubmit. It worked if the message is gone.
stderr_signatures:
  - 'uncorrectable ECC error encountered'
  - 'CUDA-capable device(s) is/are busy or unavailable'
  - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
  - 'RuntimeError: ... system has unsupported display driver / cuda driver combination'
explains:
  - job-gpu-not-available
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in the CUDA 12.9 runtime and PyTorch 2.14'
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
