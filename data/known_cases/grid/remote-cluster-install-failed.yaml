id: remote-cluster-install-failed
title: 'condor_remote_cluster could not install its files on the cluster'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  Adding a cluster downloads an HTCondor release for the cluster's platform and copies part of it there with `rsync`.
  Usually no build exists for that platform, the download was blocked, a disk is full, or `rsync` is missing. A remote
  shell that prints text at login breaks both the platform detection and the copy.
fix:
  - 'Read the first error above this message, and try the `Download URL` if one is shown.'
  - >-
    For a missing build, name a compatible platform with `--platform`, or a tarball with `--url`, before `--add`.
    Otherwise check your quota on the cluster, the space in `/tmp` here, that both machines have `rsync`, and that `ssh
    <user>@<cluster> true` prints nothing on stdout.
  - 'Repeat the command. It worked if `condor_remote_cluster --test <user>@<cluster>` passes.'
signatures:
  - 'Unable to download and prepare files for remote installation'
  - 'Unable to install on remote cluster'
  - 'Failed to detect remote host''s platform'
sources:
  - title: 'HTCondor v25.13.2, condor_remote_cluster'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_scripts/condor_remote_cluster
