id: lvm-scratch-setup-failed
title: The logical volume for a job's scratch space could not be set up
area: startd
kind: cause
actor: admin
basis: inferred
platforms: [linux]
cause: >-
  With STARTD_ENFORCE_DISK_LIMITS on, each job gets its own LVM volume, and an LVM, loopback or mount command failed.
  Usually the volume group or thin pool is misnamed or full, the LVM tools are missing, or HTCondor lacks root. Without
  `LVM_VOLUME_GROUP_NAME`, the startd builds a group in `LVM_BACKING_FILE`, and exits if it cannot.
fix:
  - >-
    Read the command's error in the message or the slot's StarterLog. If that log says `incompatible
    with LVM_HIDE_MOUNT`, set `LVM_HIDE_MOUNT = Auto`.
  - >-
    Compare `vgs` and `lvs` with `condor_config_val -dump LVM_`. Correct `LVM_VOLUME_GROUP_NAME` and
    `LVM_THINPOOL_NAME`, or free or add space.
  - >-
    Where LVM cannot be used, set `STARTD_ENFORCE_DISK_LIMITS = False`.
  - >-
    Restart HTCondor on that machine; `condor_restart -peaceful` waits for running jobs to end. It worked if a job
    starts there without the message.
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
