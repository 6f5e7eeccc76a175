id: job-gpu-index-wrong
title: 'The program asked for a GPU number that the job does not have'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A job's GPUs are numbered from 0, whichever of the machine's they are. Usually the program, or a saved model, names a
  higher number.
fix:
  - 'Use device 0, and load models with `map_location="cpu"`. For several GPUs, raise `request_gpus`.'
  - >-
    If `device_count()` is 0, PyTorch miscounted the GPUs in `CUDA_VISIBLE_DEVICES`: leave that as HTCondor sets it, or
    try a newer PyTorch.
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'CUDA error: invalid device ordinal'
  - 'Attempting to deserialize object on CUDA device 1 but torch.cuda.device_count() is 1'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in the CUDA 12.9 runtime and PyTorch 2.14'
  - title: 'HTCondor manual, env-of-job.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/users-manual/env-of-job.rst
