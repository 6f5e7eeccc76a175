id: job-command-not-executable
title: 'The job exited with 126: its script could not execute a command'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Exit code 126 is the shell's report that a command was found but could not be run. Usually a program called from the
  job's script lacks execute permission, as happens after a download from a URL or unpacking a zip file. It may also
  be a directory, a binary for another platform, a script with a bad `#!` line, or a command with too many arguments.
fix:
  - >-
    Read the job's `error` file for the command's name and the reason after it.
  - >-
    For "bad interpreter", correct that command's `#!` line. For "Argument list too long", pass the names through
    `xargs` or in a file.
  - >-
    Otherwise add `chmod +x ./NAME` to the script before the call, and check the program's platform with `file`.
  - >-
    Under "POST Script terminated", the code is that of a DAG node's POST script: run that by hand on the access point.
  - >-
    Resubmit. It worked if the log shows `return value 0`.
signatures:
  - '(1) Normal termination (return value 126)'
  - 'Job 12.0 terminated: exited with status 126'
  - 'Job terminated of its own accord at ... with exit-code 126'
  - 'exited normally with status 126'
  - 'Process exited, pid=4711, status=126'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v24.0.1, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, classad_helpers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_helpers.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
