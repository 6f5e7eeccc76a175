id: job-gpu-driver-too-old
title: "The node's GPU driver is too old for the job's CUDA version"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Usually the program was built with a newer CUDA than the node's driver supports. CUDA also says "insufficient" when it
  finds no driver, on the machine or inside a container.
fix:
  - >-
    Check that the submit file has `request_gpus`, and add `gpus_minimum_runtime = <your CUDA version>` (HTCondor 23.5
    and later).
  - 'Or install a build for an older CUDA.'
  - 'In a container, keep what `LD_LIBRARY_PATH` already holds. Your own `apptainer` command needs `--nv`.'
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'CUDA driver version is insufficient for CUDA runtime version'
  - 'RuntimeError: The NVIDIA driver on your system is too old'
  - 'the provided PTX was compiled with an unsupported toolchain'
explains:
  - job-gpu-not-available
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in the CUDA 12.9 runtime and PyTorch 2.14'
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
