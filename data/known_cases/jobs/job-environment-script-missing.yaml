id: job-environment-script-missing
title: "The script that activates the job's environment is not on the node"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The job's script sources the activation script of a virtual environment or of conda, and the node has no such file.
fix:
  - 'If the job creates or unpacks it, check that this succeeded, and in that folder.'
  - >-
    If it is on a file system that the nodes share, give its full path. For a bare `source activate`, write `source
    <conda folder>/bin/activate <name>`.
  - >-
    Otherwise use `container_image`, as a virtual environment is not portable. For conda, you can transfer a
    `conda-pack` archive, unpack it, and source its `bin/activate` in a `#!/bin/bash` script.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: /home/ada/venv/bin/activate: No such file or directory'
  - './job.sh: line 3: /opt/conda/etc/profile.d/conda.sh: No such file or directory'
  - './job.sh: 3: .: cannot open /home/ada/venv/bin/activate: No such file'
  - './job.sh: line 3: activate: No such file or directory'
explains:
  - job-file-not-found
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
  - job-file-not-transferred
sources:
  - title: 'Messages from runs of bash 5.2'
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
