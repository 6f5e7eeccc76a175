id: stdout-permission-denied
title: 'The job may not write its stdout or stderr file'
area: hold
kind: cause
actor: either
basis: reproduced
cause: >-
  The execute node opens the `output` and `error` files directly on a shared file system, and was denied permission
  (hold code 7). The folder or an old file is not writable by you, the node mounts it read-only, or the job runs as
  `nobody` because the node's `UID_DOMAIN` differs from the access point's. AFS and Kerberized NFS also refuse a job
  that has no token. A file named `_condor_stdout` or `_condor_stderr` is in the node's own scratch folder instead.
fix:
  - >-
    If the file has such a name, ask the admin to check the permissions and mount of that node's `EXECUTE` folder, and
    go to the last step.
  - >-
    Run `ls -ld {dir} {path}`, and restore your write permission, or resubmit with another folder.
  - >-
    If you can write there, add `should_transfer_files = YES`, list the inputs in `transfer_input_files` and resubmit,
    or ask the admin to compare `condor_config_val UID_DOMAIN` on both machines and check `TRUST_UID_DOMAIN`.
  - >-
    Run `condor_release {job}`, unless you resubmitted. It worked if the job runs and is not held again.
signatures:
  - "Failed to open '/home/ada/run/logs/job.out' as standard output: Permission denied (errno 13)"
  - "Failed to open '/home/ada/run/logs/job.err' as standard error: Permission denied (errno 13)"
  - "Failed to open '/home/ada/run/logs/job.out' as standard output: Read-only file system (errno 30)"
  - 'Code 7 Subcode 13'
  - 'Code 7 Subcode 30'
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
