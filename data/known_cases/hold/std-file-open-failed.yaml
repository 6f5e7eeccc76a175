id: std-file-open-failed
title: 'The job''s stdin, stdout or stderr file could not be opened'
area: hold
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The execute node could not open a file named in `input`, `output` or `error`, so the job did not start. The error
  number, here or on the line before, says why: commonly the folder is missing or not shared with the node, permission
  is denied, or the name is a directory.
fix:
  - >-
    Read the path and error in `condor_q {job} -af HoldReason`, and check the path with `ls -ld`.
  - >-
    Make `output` and `error` name files in a folder that you can write, and `input` a file that you can read. If the
    node does not share that folder, add `should_transfer_files = YES` and list the inputs in `transfer_input_files`.
  - >-
    Resubmit, or run `condor_release {job}` if you only mended the folder. It worked if the job runs.
signatures:
  - 'Failed to open ''/home/ada/run/job.out'' as standard output'
  - 'Failed to open ''/home/ada/run/job.err'' as standard error'
  - 'Failed to open some/all of the std files'
  - 'Failed to open stdout for docker job'
  - 'Failed to open stderr for docker job'
  - 'Code 7 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-start-failed
sources:
  - title: 'HTCondor v25.13.2, user_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/user_proc.cpp
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
  - title: 'HTCondor v25.13.2, docker_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/docker_proc.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
