id: lvm-scratch-setup-failed
title: The logical volume for a job's scratch space could not be set up
area: startd
kind: cause
actor: admin
basis: inferred
platforms: [linux]
cause: >-
  With STARTD_ENFORCE_DISK_LIMITS on, each job gets its own LVM volume, and an LVM, loopback or mount command failed.
  The volume group or thin pool is misnamed or full, the LVM tools are not installed, or HTCondor lacks root, as in a
  container.
fix:
  - >-
    Read the command's own error at the end of the message, or in the slot's StarterLog. If that log says `incompatible
    with LVM_HIDE_MOUNT`, as for a Docker or VM job, no command failed: set `LVM_HIDE_MOUNT = Auto`.
  - >-
    Compare `vgs` and `lvs` with `condor_config_val -dump LVM_`. Correct `LVM_VOLUME_GROUP_NAME` and
    `LVM_THINPOOL_NAME`, or free or add space.
  - >-
    Where LVM cannot be used, set `STARTD_ENFORCE_DISK_LIMITS = False`.
  - >-
    On that machine run `condor_restart -peaceful`, which waits for running jobs to end. It worked if a job starts
    there without the message.
signatures:
  - 'Failed to setup LVM filesystem for job'
  - 'Failed to create LVM logical volume ... for volume group'
  - 'Failed to create LV for scratch dir'
  - 'Failed to create new ext4 filesystem for job'
  - 'Failed to create LVM volume group for'
  - 'Failed to get LVM pool size'
relayed_signatures:
  - 'Failed to allocate loopback device'
explains:
  - starter-exited
  - shadow-exception
  - starter-connection-lost
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, VolumeManager.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/VolumeManager.cpp
  - title: 'HTCondor v25.13.2, ResAttributes.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/ResAttributes.cpp
