id: job-python-run-by-shell
title: 'A Python script was run by the shell'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The shell read Python's `import` and `from` as commands. The script has no `#!` line that names Python, or was started
  with `bash` or `sh`.
fix:
  - >-
    Start it with `python3 <script>`, not `bash`, `sh` or `source`. To run it by its name alone, make `#!/usr/bin/env
    python3` its very first line.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './fit.py: line 1: import: command not found'
  - './fit.py: line 2: from: command not found'
  - './fit.py: 1: import: not found'
explains:
  - job-shell-syntax-error
  - job-command-missing
  - job-command-not-found
  - job-script-needs-bash
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2 and dash 0.5'
