id: stdin-cannot-be-opened
title: 'The job''s standard input file cannot be opened on the execute node'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The file named in `input` does not exist or is not readable on the execute node (hold code 8). It was moved or
  misspelt, or the job runs without file transfer and the node does not share that folder.
fix:
  - >-
    On the access point, check the file in `condor_q {job} -af Iwd In` with `ls -l`. If it is missing or unreadable,
    restore the file or its read permission and run `condor_release {job}`.
  - >-
    If it was there and readable, add `should_transfer_files = YES`, list other inputs in `transfer_input_files`, run
    `condor_rm {job}` and resubmit.
  - >-
    It worked if the job runs and is not held again.
signatures:
  - 'Failed to open ''/home/ada/run/job.in'' as standard input'
  - 'Failed to open ''/home/ada/run/job.in'' as standard input: No such file or directory (errno 2)'
  - 'Failed to open ''/home/ada/run/job.in'' as standard input: Permission denied (errno 13)'
  - 'Failed to open stdin for docker job'
  - 'Code 8 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-start-failed
  - create-process-failed
  - std-file-open-failed
sources:
  - title: 'HTCondor v25.13.2, user_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/user_proc.cpp
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
