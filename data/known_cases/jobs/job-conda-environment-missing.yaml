id: job-conda-environment-missing
title: 'The conda environment does not exist where the job runs'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Conda has no environment of that name or path. Named ones are usually under your home directory, which the node or
  container may lack.
fix:
  - >-
    Run `conda env list` or `micromamba env list` where you made it. If the nodes share that file system, activate it by
    its full path.
  - >-
    Otherwise build it into an image (`container_image`). Or transfer a `conda-pack` archive, unpack it in the script,
    and source its `bin/activate` instead.
  - "If the message names the job's first argument, put `base` or your environment's name after `bin/activate`."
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
  - title: 'Messages from runs of conda 26.7 and micromamba 2.9.0'
  - title: 'conda, exceptions.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/exceptions.py
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
