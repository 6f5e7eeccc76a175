id: job-shell-syntax-error
title: "The job's shell script has a syntax error"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The shell could not parse the script at or before the line that it names: usually an `if`, loop, bracket or quote is
  unmatched. With a capital, "Syntax error" comes from dash, the plain `sh` of Debian and Ubuntu, which also says it of
  bash's arrays and `function`. If "error importing function definition" follows, an inherited variable is damaged, not
  your script.
fix:
  - >-
    If it is not a shell script, do not start it with `bash`, `sh` or `source`, and skip to the last step. A Python or R
    script needs a first line such as `#!/usr/bin/env python3`.
  - >-
    If the message names `eval`, or no script, as in `/bin/sh: 1:` or `bash: -c:`, the fault is in a command that the
    job puts together. Quote the names in it, run it with bash if it needs that, and skip to the last step.
  - 'Run `bash -n <script>`, which checks the script without running it, and mend what it names.'
  - 'If bash finds nothing, make `#!/bin/bash` the very first line, and do not start the script with `sh`.'
  - 'If the script looks right, remove Windows line endings with `dos2unix <script>`.'
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - './run.sh: line 4: syntax error: unexpected end of file'
  - './run.sh: line 4: syntax error near unexpected token'
  - './run.sh: line 4: unexpected EOF while looking for matching'
  - './run.sh: 1: Syntax error: ... unexpected'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2 and dash 0.5'
