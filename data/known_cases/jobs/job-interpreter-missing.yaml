id: job-interpreter-missing
title: 'A program in the job names an interpreter that the node does not have'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The file is there, but the interpreter on its `#!` line is not. Tools installed by pip or conda name the full path of
  the environment where they were installed. Windows line endings, or a binary whose loader is missing, give the same
  message.
details:
  - 'The program is `{path}`.'
fix:
  - 'Run `file` on your copy of `{file}`. If it reports CRLF, run `dos2unix` on it.'
  - >-
    Otherwise change the `#!` line to `#!/usr/bin/env <interpreter>`. Pack a conda environment with `conda pack`, not
    `tar`, and run `conda-unpack` in the job.
  - >-
    If the node has no such interpreter, or the file is a binary, use an image of the system it was made for
    (`container_image`).
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - './job.sh: line 3: {path}: cannot execute: required file not found'
  - '{path}: /usr/bin/python: bad interpreter: No such file or directory'
  - '{path}: python: bad interpreter: No such file or directory'
explains:
  - job-command-not-found
  - job-command-not-executable
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2'
  - title: 'CHTC guides, dos-unix.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/dos-unix.md
