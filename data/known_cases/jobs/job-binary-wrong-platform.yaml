id: job-binary-wrong-platform
title: 'A program in the job was built for another kind of machine'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The node cannot run the file. It was built for another processor or system, such as ARM or macOS, or for a newer
  processor than this node has, or it is not a program at all. Python says the same of a script that has no `#!` line.
details:
  - 'The program is `{path}`.'
fix:
  - 'Run `file {path}` and compare it with `condor_status -af Arch OpSys`.'
  - >-
    Use a Linux build for that processor, or keep the job on machines that fit with `requirements = Arch ==
    "<architecture>"`.
  - 'For "CPU ISA level", rebuild it for an older processor, or choose nodes by their `Microarch` in `requirements`.'
  - 'If it is a script, give it a first line such as `#!/bin/bash`. If it is damaged, fetch it again.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - './job.sh: line 3: {path}: cannot execute binary file: Exec format error'
  - "OSError: [Errno 8] Exec format error: '{path}'"
  - 'CPU ISA level is lower than required'
  - 'bash: {path}: cannot execute binary file: Exec format error'
explains:
  - job-command-not-executable
  - job-command-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of bash 5.2 and Python 3.11'
  - title: 'Message texts in glibc 2.36'
  - title: 'OSPool guides, compiling-applications.md'
    url: https://github.com/osg-htc/user-documentation/blob/3069e00db2/documentation/htc_workloads/using_software/compiling-applications.md
