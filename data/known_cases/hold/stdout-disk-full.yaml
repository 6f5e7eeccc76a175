id: stdout-disk-full
title: 'There is no room to create the job''s stdout or stderr file'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The execute node could not create the `output` or `error` file (hold code 7) because your disk quota is exceeded or
  the file system has no space left. A limit on the number of files has the same effect.
fix:
  - >-
    Run `quota -s`, `df -h {dir}` and `df -i {dir}`.
  - >-
    Delete or move files, or ask for a larger quota. If the path lies under `execute/dir_N`, tell the node's admin.
  - >-
    Run `condor_release {job}`. It worked if the job runs and is not held again.
signatures:
  - "Failed to open '/home/ada/run/logs/job.out' as standard output: Disk quota exceeded (errno 122)"
  - "Failed to open '/home/ada/run/logs/job.err' as standard error: Disk quota exceeded (errno 122)"
  - "Failed to open '/home/ada/run/logs/job.out' as standard output: No space left on device (errno 28)"
  - "Failed to open '/home/ada/run/logs/job.err' as standard error: No space left on device (errno 28)"
  - 'Code 7 Subcode 122'
  - 'Code 7 Subcode 28'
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
