id: job-module-command-not-found
title: "The job's shell has no `module` command"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  `module` is a function that login shells define, and a job's shell is not one, so nothing was loaded. From Java or
  Python, such words mean one of their own modules instead.
fix:
  - >-
    Start the job's script with `#!/bin/bash -l`. Or put `export PATH` and `. /etc/profile.d/modules.sh` (for Lmod,
    `z00_lmod.sh`) before the first `module load`.
  - 'If the nodes or the container have no modules, bring the software in an image (`container_image`).'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: module: command not found'
  - './job.sh: 3: module: not found'
explains:
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-shared-library-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2 and dash 0.5'
  - title: 'CHTC guides, htc-modules.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/htc-modules.md
