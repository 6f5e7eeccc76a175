id: job-gpu-driver-too-old
title: "The node's GPU driver is too old for the job's CUDA version"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The program was built with a newer CUDA than the node's driver supports. The driver belongs to the node, so a
  container does not change it. CUDA says the same on a machine with no driver at all.
fix:
  - >-
    Check that the submit file has `request_gpus`, and add `gpus_minimum_runtime = <your CUDA version>` (HTCondor 23.5
    and later).
  - 'Or install a build of the program for an older CUDA.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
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
