id: job-gpu-index-wrong
title: 'The program asked for a GPU number that the job does not have'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  A job's GPUs are numbered from 0, whichever of the machine's they are. The program, or a saved model, names a higher
  number. If the message says that `device_count()` is 0, PyTorch instead found none of the job's GPUs.
fix:
  - 'Use device 0, and load saved models with `map_location`. For several GPUs, raise `request_gpus`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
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
