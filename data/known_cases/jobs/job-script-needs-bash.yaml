id: job-script-needs-bash
title: 'A bash script was run by plain `sh`'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The script uses bash features such as `source`, `[[` or arrays, but was run by `sh`, which on Debian and Ubuntu is a
  smaller shell. With "line" before the number, "bad substitution" comes from bash itself, and is a slip inside
  `${...}`.
details:
  - 'Only bash understands `{bash_line}`.'
fix:
  - 'Make `#!/bin/bash` the very first line, and do not start the script with `sh`.'
  - 'If the message starts with `sh:` or `/bin/sh:`, your program handed `sh` a command. Run that with `bash -c`.'
  - 'If "bad substitution" remains under bash, correct the `${...}` on that line.'
  - 'Resubmit. It worked if the message is gone.'
exact_fix:
  - 'Make `#!/bin/bash` the very first line of {script}, and do not start it with `sh`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
probe_values: [script, bash_line]
stderr_signatures:
  - './run.sh: 1: source: not found'
  - './run.sh: 1: Bad substitution'
  - 'set: Illegal option -o pipefail'
explains:
  - job-shell-syntax-error
  - job-program-error
  - job-failure-swallowed
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of dash 0.5'
