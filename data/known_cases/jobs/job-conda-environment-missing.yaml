id: job-conda-environment-missing
title: 'The conda environment does not exist where the job runs'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Conda ran, but has no environment of that name or at that place. Named environments are usually under your home
  directory, which the node or the container may not have.
fix:
  - >-
    Run `conda env list` or `micromamba env list` where you made it. If the nodes share that file system, activate it by
    its full path.
  - >-
    Otherwise pack it with `conda-pack -p <its full path>` and transfer the archive, or build it into an image
    (`container_image`).
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Could not find conda environment:'
  - 'EnvironmentLocationNotFound: Not a conda environment: {path}'
  - "critical libmamba Cannot activate, prefix does not exist at: '{path}'"
explains:
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of micromamba 2.9.0'
  - title: 'conda, exceptions.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/exceptions.py
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
