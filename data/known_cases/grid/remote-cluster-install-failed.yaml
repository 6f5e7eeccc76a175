id: remote-cluster-install-failed
title: 'condor_remote_cluster could not install its files on the cluster'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  Adding a cluster downloads an HTCondor release for the cluster's platform and copies part of it there. The platform
  was not recognised, no build exists for it in this version, the download was blocked, or the remote home directory is
  full. A failed SSH login, a missing `rsync` on either side, or a full temporary folder here also stops it.
fix:
  - >-
    Read the error of `ssh`, `curl`, `tar` or `rsync` above this message, and try the `Download URL` if one is shown.
  - >-
    Name a compatible platform with `--platform`, or a tarball with `--url`, and check your quota on the cluster, the
    free space here, that `ssh` logs in and that both machines have `rsync`. Repeat the command, with any options
    before `--add`.
  - >-
    It worked if `condor_remote_cluster --test <user>@<cluster>` passes.
signatures:
  - 'Unable to download and prepare files for remote installation'
  - 'Unable to install on remote cluster'
  - 'Failed to detect remote host''s platform'
sources:
  - title: 'HTCondor v25.13.2, condor_remote_cluster'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_scripts/condor_remote_cluster
