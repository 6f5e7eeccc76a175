id: executable-permission-denied
title: 'The job''s account is not allowed to run the executable'
area: exec
kind: cause
actor: submitter
basis: reproduced
details:
  - 'The file is `{path}`.'
cause: >-
  The node answered "Permission denied" when starting the job. Usually the file lacks the execute bit, which HTCondor
  sets only on a transferred copy. Otherwise the job runs under another account (such as `nobody`) that cannot reach the
  file or the interpreter on its `#!` line, `executable` names a directory, or the file system is mounted `noexec`.
fix:
  - >-
    Run `chmod +x` on the executable, and check each folder above it with `namei -l`. For a script, check the
    interpreter on its `#!` line too: one in your home folder may be closed to the job.
  - >-
    Or let HTCondor send it: `should_transfer_files = YES` and `transfer_executable = true`.
  - >-
    If it still fails in the job's scratch directory, ask the admin whether `EXECUTE` on {host} is mounted `noexec` or
    closed to the job's account.
  - >-
    Run `condor_release {job}`, or resubmit if the submit file changed. It worked if the job keeps running.
signatures:
  - 'Failed to execute ''/home/ada/run.sh'' ... (errno=13: ''Permission denied'')'
  - 'Failed to execute ''/home/ada/run.sh'': Permission denied'
  - 'Failed to execute ''/home/ada/run.sh'' with arguments ...: Permission denied'
  - 'Create_Process(/home/ada/run.sh, ...) failed: (errno=13: ''Permission denied'')'
  - 'Create_Process(/home/ada/run.sh, ...) failed: Permission denied'
  - 'Code 6 Subcode 13'
explains:
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor V7_4_2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
