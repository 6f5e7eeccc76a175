id: stdout-directory-missing
title: 'The folder for the job''s stdout or stderr does not exist on the execute node'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The folder for `output` or `error` does not exist on the execute node (hold code 7). Usually the job runs without file
  transfer, and the folder was never created, was deleted, or is not shared with this node.
fix:
  - >-
    If the path lies under `execute/dir_N`, the node lost its scratch folder: tell the admin and release the job.
    Otherwise run `ls -ld {dir}` on the access point. If it is missing, run `mkdir -p {dir}` and `condor_release {job}`.
  - >-
    If it exists, the node cannot see it: add `should_transfer_files = YES` and `transfer_input_files`, or work in a
    shared folder, and resubmit. Tell the admin if the node should mount it.
  - >-
    It worked if the job runs and the `output` file appears.
signatures:
  - 'Failed to open ''/home/ada/run/logs/job.out'' as standard output: No such file or directory (errno 2)'
  - 'Failed to open ''/home/ada/run/logs/job.err'' as standard error: No such file or directory (errno 2)'
  - 'Code 7 Subcode 2'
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
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
