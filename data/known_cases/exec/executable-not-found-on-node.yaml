id: executable-not-found-on-node
title: 'The executable, or its interpreter, does not exist on the execute machine'
area: exec
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The node answered "No such file or directory" when starting the job. Either the executable is not transferred
  (`transfer_executable = false`, or a shared file system is assumed) and that path is missing or not mounted on the
  node, or the file is there and what it needs is not. For a transferred executable it is the second: the `#!` line has
  Windows (CRLF) line endings or names an absent interpreter, or a binary's loader is missing.
fix:
  - >-
    For a script, run `head -1 <your script> | cat -v`. If it ends in `^M`, run `dos2unix <your script>`; else check the
    interpreter's path.
  - >-
    For a binary, `file <your program>` names its loader after "interpreter". If the node lacks that, link the program
    statically, or run it in a container that has it.
  - >-
    If it is not transferred, give its full path on the node (`PATH` is not searched), or send it with
    `should_transfer_files = YES` and `transfer_executable = true`.
  - >-
    If only some nodes fail, or the message names a program that is not yours, ask the admin to check it on {host}.
  - >-
    Run `condor_release {job}`, or resubmit if the submit file changed or the job was spooled. It worked if the job
    keeps running.
signatures:
  - 'Failed to execute ''/home/ada/run.sh'' ... (errno=2: ''No such file or directory'')'
  - 'Failed to execute ''/home/ada/run.sh'': No such file or directory'
  - 'Error from slot1@node7.example.org: Failed to execute ''/home/ada/run.sh'': (errno=2: ''No such file or directory'')'
  - 'Error from starter on slot1@node7.example.org: Failed to execute ''/home/ada/run.sh'': No such file or directory'
  - 'Failed to execute ''/home/ada/run.sh'': (errno=2: ''No such file or directory'')'
  - 'Failed to execute ''/home/ada/run.sh'' with arguments ...: No such file or directory'
  - 'Create_Process(/home/ada/run.sh, ...) failed: (errno=2: ''No such file or directory'')'
  - 'Create_Process(/home/ada/run.sh, ...) failed: No such file or directory'
  - 'Code 6 Subcode 2'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V7_4_2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'CHTC, dos-unix.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/dos-unix.md
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
