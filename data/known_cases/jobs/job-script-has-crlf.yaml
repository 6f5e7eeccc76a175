id: job-script-has-crlf
title: 'A script in the job has Windows line endings'
area: jobs
kind: cause
actor: submitter
basis: documented
cause: >-
  Each line of the script, or of a list of names that it reads, ends in a carriage return, shown as `\r` or `^M`. Linux
  takes it for part of the last word, so commands, options and file names are not recognised.
fix:
  - >-
    Run `dos2unix <file>`, or `sed -i 's/\r$//' <file>`, on the script and any such list. Set your editor to Unix line
    endings.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 2: $''\r'': command not found'
  - 'syntax error near unexpected token `$''do\r'''''
  - '/usr/bin/env: ''python3\r'': No such file or directory'
  - 'env: ''python3\r'': No such file or directory'
  - '/bin/bash^M: bad interpreter: No such file or directory'
  - "'reads.txt'$'\\r': No such file or directory"
explains:
  - job-shell-syntax-error
  - job-command-missing
  - job-command-not-found
  - job-command-not-executable
  - job-interpreter-missing
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2 and coreutils 9.1'
  - title: 'CHTC guides, dos-unix.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/dos-unix.md
