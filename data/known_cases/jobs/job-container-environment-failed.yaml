id: job-container-environment-failed
title: "The image's environment script failed"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  At each start, Apptainer runs the image's `%environment` section, and what `%post` wrote to `$APPTAINER_ENVIRONMENT`
  or `$SINGULARITY_ENVIRONMENT`. One of those lines failed, so its software may not be active. If other words precede
  `source: open`, another program is missing that file instead.
fix:
  - >-
    In the definition file, use only plain `export` lines there, such as `export PATH=<environment>/bin:$PATH`, and
    rebuild the image. Do any other setup in the job's script.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - '/.singularity.d/env/90-environment.sh: line 4: {command}: command not found'
  - '/.singularity.d/env/90-environment.sh: line 4: {path}: No such file or directory'
  - '/.singularity.d/env/90-environment.sh: 4: source: not found'
  - 'source: open {path}: no such file or directory'
explains:
  - job-command-missing
  - job-command-not-found
  - job-conda-not-found
  - job-script-needs-bash
  - job-python-package-missing
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'CHTC guides, apptainer-build.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/apptainer-build.md
  - title: 'Messages from runs of bash 5.2 and dash 0.5'
  - title: 'Apptainer, action_script.sh'
    url: https://github.com/apptainer/apptainer/blob/917d665779/internal/pkg/util/fs/files/action_script.sh
  - title: "mvdan/sh, Apptainer's built-in shell, builtin.go"
    url: https://github.com/mvdan/sh/blob/40b09e18a8/interp/builtin.go
