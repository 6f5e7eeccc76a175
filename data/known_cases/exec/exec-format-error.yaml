id: exec-format-error
title: 'The executable has no #! line, or was built for another platform'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The node's kernel does not recognise the file as a program ("Exec format error"). Usually it is a script whose very
  first line is not a `#!` (shebang) line: a shell runs such a file, HTCondor does not. Otherwise it is a binary for
  another architecture or operating system (ARM, macOS, Windows), an empty file, or a source or data file given as
  `executable`.
fix:
  - >-
    Run `file` on the executable. If the message names another program, such as a DAG's PRE script or the site's
    `USER_JOB_WRAPPER`, that is the file for its owner to mend.
  - >-
    For a script, make `#!/bin/bash` or `#!/usr/bin/env python3` the first line, with no blank line, space or byte order
    mark before it.
  - >-
    For a binary, rebuild it for the platform that `condor_status -af Arch OpSys` shows.
  - >-
    Run `condor_release {job}` for a held job; resubmit if the submit file changed, the job was spooled or the DAG has
    ended. It worked if the job keeps running.
signatures:
  - 'Failed to execute ''/home/ada/run.sh'' ... (errno=8: ''Exec format error'')'
  - '(errno=8: ''Exec format error'')'
  - 'Failed to execute ''/home/ada/run.sh'' ... Exec format error'
  - 'Create_Process(/home/ada/run.sh, ...) failed: Exec format error'
  - 'child failed with errno 8 (Exec format error) before exec()'
  - 'Code 6 Subcode 8'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V7_4_2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
