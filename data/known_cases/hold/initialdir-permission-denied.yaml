id: initialdir-permission-denied
title: 'The job''s owner may not enter its working directory'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The access point switches to the job's owner and enters `initialdir` (or the folder it was submitted from), and was
  denied permission (hold code 14). That folder or one above it lacks search permission, or it is on AFS, Kerberized NFS
  or a private FUSE mount that HTCondor's daemons cannot use, or the token has expired. After "Failed to execute" or
  "Create_Process" (hold code 6), it was denied on the execute node, where the job may run as another account.
fix:
  - >-
    As the job's owner, run `namei -l {path}` on the access point, and add `x` permission for yourself where it is
    missing.
  - >-
    On AFS or Kerberized NFS, renew your credentials as your site describes.
  - >-
    Run `condor_release {job}`. It worked if the job runs and is not held again.
  - >-
    Otherwise remove the job and resubmit from a local folder, with `should_transfer_files = YES` if only the node is
    denied.
signatures:
  - 'Cannot access initial working directory /home/ada/run: Permission denied'
  - 'Code 14 Subcode 13'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - initialdir-missing
  - executable-permission-denied
sources:
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
