id: job-gpu-build-lacks-cuda
title: "The job's PyTorch was built without GPU support"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The environment holds a CPU-only build, so it cannot use a GPU even if the job has one. Conda picks such a build when
  it installs on a machine with no GPU, such as the access point.
fix:
  - >-
    Install a CUDA build, or use an image that has one. With conda, set `CONDA_OVERRIDE_CUDA=<CUDA version>` while
    installing.
  - "Check that `python3 -c 'import torch; print(torch.version.cuda)'` prints a version."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'AssertionError: Torch not compiled with CUDA enabled'
explains:
  - job-gpu-not-available
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in PyTorch 2.14'
  - title: 'CHTC guides, gpu-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/gpu-jobs.md
