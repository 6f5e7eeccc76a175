id: job-command-not-found
title: 'The job exited with 127: a command or library was not found on the node'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Exit code 127 is the shell's "command not found", and also what the loader returns when a shared library is missing.
  Usually the file is not installed on the node, was not transferred, or is not on the job's `PATH`: jobs do not read
  your login files, so modules and conda environments are not active.
fix:
  - >-
    Read the job's `error` file for the name that was not found.
  - >-
    Call a transferred program as `./name` and list it in `transfer_input_files`. For installed software use its full
    path, or set up its environment inside the script.
  - >-
    For a library, transfer it too and add its folder to `LD_LIBRARY_PATH` in the script. If the file is there and still
    not found, check its `#!` line for a wrong path or Windows line endings.
  - >-
    If the nodes lack the software, run in a container with `container_image`.
  - >-
    Under "POST Script terminated", the code is that of a DAG node's POST script: run that by hand on the access point.
  - >-
    Resubmit. It worked if the log shows `return value 0`.
signatures:
  - '(1) Normal termination (return value 127)'
  - 'Job 12.0 terminated: exited with status 127'
  - 'Job terminated of its own accord at ... with exit-code 127'
  - 'exited normally with status 127'
  - 'Process exited, pid=4711, status=127'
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
