id: job-conda-cannot-write
title: 'Conda has nowhere to write in the job'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The job can write to none of the folders that the message lists. It tries to install packages, or names an environment
  that the node lacks, as with `conda run -n`.
fix:
  - 'Build the environment once, and bring it as a `conda pack` archive or in an image (`container_image`).'
  - 'If it must be built in the job, put `export HOME=$PWD` before the first `conda` command.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'No writeable envs directories configured'
  - 'No writeable pkgs directories configured'
explains:
  - job-conda-environment-missing
  - job-python-package-missing
  - job-permission-denied
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'conda, exceptions.py'
    url: https://github.com/conda/conda/blob/0f64223fb8/conda/exceptions.py
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
