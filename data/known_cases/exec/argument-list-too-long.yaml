id: argument-list-too-long
title: 'The job''s arguments or environment are too long for the node'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The kernel refused to start the program because `arguments` and the environment exceed its limit; on Linux one
  argument or variable may be at most 128 KiB. Usually a long list of file names is passed on the command line, or
  `getenv = true` copies a huge variable.
fix:
  - >-
    Put the list in a file, add it to `transfer_input_files`, and pass only that file's name.
  - >-
    Replace `getenv = true` by an `environment` line with just the variables that the job needs.
  - >-
    Remove the job and resubmit. It worked if the new job keeps running.
signatures:
  - 'Failed to execute ''/home/ada/run.sh'' ... (errno=7: ''Argument list too long'')'
  - '(errno=7: ''Argument list too long'')'
  - 'Failed to execute ''/home/ada/run.sh'' ... Argument list too long'
  - 'Code 6 Subcode 7'
  - 'child failed with errno 7 (Argument list too long) before exec()'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V7_4_2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
