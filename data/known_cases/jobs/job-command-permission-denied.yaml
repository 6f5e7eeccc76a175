id: job-command-permission-denied
title: "The job's script was refused a file: it is not executable or not accessible"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job could not run or open a file or folder. Most often it is a program without execute permission, as after a
  download. Otherwise the job's account may not read or write there. `sh` also says this of a missing command, if a
  folder on `PATH` is closed to the job.
details:
  - 'The file is `{path}`.'
fix:
  - >-
    If it is a program, put `chmod +x {path}` in the script before the call. If the message says "bad interpreter",
    change the program's `#!` line to an interpreter that the job may run.
  - >-
    If the line writes or changes to it, use the job's own folder instead. If the job reads it, or `chmod` does not
    help, bring it with `transfer_input_files` and `should_transfer_files = YES`.
  - 'If it was meant as an argument, look before it for an empty variable or a line that lacks its closing `\`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: {path}: Permission denied'
  - './job.sh: line 3: exec: {path}: cannot execute: Permission denied'
  - './job.sh: line 3: cd: {path}: Permission denied'
  - './job.sh: {path}: ...: bad interpreter: Permission denied'
  - './job.sh: 3: {path}: Permission denied'
  - './job.sh: 3: exec: {path}: Permission denied'
  - './job.sh: 3: cannot create {path}: Permission denied'
explains:
  - job-command-not-executable
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2 and dash 0.5'
