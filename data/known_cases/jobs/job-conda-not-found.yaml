id: job-conda-not-found
title: "The job's shell does not have conda"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  `conda`, `mamba` and `micromamba` are usually set up by your `~/.bashrc`, which a job does not read. The node may not
  have them at all.
fix:
  - >-
    Begin the script with `#!/bin/bash`. If the job's image or a shared file system has conda, put `source <conda
    folder>/etc/profile.d/conda.sh` before `conda activate`. For micromamba, put `eval "$(<path of micromamba> shell
    hook -s posix)"`.
  - >-
    Otherwise pack the environment with `conda-pack -p <its folder>`, transfer the archive, and have the script unpack
    it and source its `bin/activate` instead. Or build it into an image (`container_image`).
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: conda: command not found'
  - './job.sh: line 3: mamba: command not found'
  - './job.sh: line 3: micromamba: command not found'
  - './job.sh: 3: conda: not found'
explains:
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-r-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Mamba, micromamba-installation.rst'
    url: https://github.com/mamba-org/mamba/blob/03564bf487/docs/source/installation/micromamba-installation.rst
  - title: 'Messages from runs of bash 5.2 and dash 0.5'
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
