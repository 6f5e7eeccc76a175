id: job-command-missing
title: "The job's script calls a command that the node does not have"
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  The command is not installed on the node or in the container, or is not on the job's `PATH`. A job does not read your
  login files, which set up modules, conda, aliases and `PATH`. A slip in the script, such as `name = value` with spaces
  or an empty variable, gives the same message.
details:
  - 'The command is `{command}`.'
fix:
  - 'If `{command}` is your own program, add it to `transfer_input_files` and call it with `./` before its name.'
  - >-
    If it is installed on the nodes, call it by its full path, or set up `PATH` inside the job's script. Many nodes have
    `python3` and no `python`. Otherwise run the job in an image that has it (`container_image`).
  - >-
    If it is not meant as a command, correct that line. Python's `subprocess` wants a list of words, and also reports a
    missing `cwd` in this way.
  - >-
    Check the `#!` lines: `sh`, `env` and Python also say this of a file whose interpreter is missing. `[[` needs
    `#!/bin/bash`, and `#!/usr/bin/env python -u` must lose its option.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 4: {command}: command not found'
  - 'bash: {command}: command not found'
  - 'bash: line 1: {command}: command not found'
  - './job.sh: line 4: exec: {command}: not found'
  - './job.sh: 4: {command}: not found'
  - './job.sh: 4: exec: {command}: not found'
  - '{command}: Command not found.'
  - "/usr/bin/env: '{command}': No such file or directory"
  - "env: '{command}': No such file or directory"
  - |-
    raise child_exception_type(errno_num, err_msg, err_filename)
    FileNotFoundError: [Errno 2] No such file or directory: '{command}'
explains:
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2, dash 0.5, tcsh 6.24, coreutils 9.1 and Python 3.11'
  - title: 'CHTC guides, software-overview-htc.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/software-overview-htc.md
  - title: 'CHTC guides, python-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/python-jobs.md
