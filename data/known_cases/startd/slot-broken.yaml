id: slot-broken
title: A slot was marked broken because its last job could not be cleaned up
area: startd
kind: cause
actor: admin
basis: inferred
versions: '24.2 and later'
cause: >-
  The starter could not kill all of the job's processes, or remove its cgroup or logical volume, so the startd withholds
  those resources from new jobs. The usual reason is a process stuck in the kernel, on a hung network file system or GPU
  driver. If "Broken resources successfully cleaned up" follows the starter's exit status, the startd finished the
  clean-up itself and the slot is not broken.
fix:
  - 'Run `condor_status -startd -broken` for the machine and the reason. If it is not listed, do nothing more.'
  - >-
    On that machine, find processes in state D with `ps -eo pid,stat,wchan,cmd` and leftover volumes with `lvs`, and
    clear what they wait on.
  - >-
    Let its running jobs end with `condor_off -peaceful -startd`, then restart HTCondor; reboot if a process cannot be
    killed.
  - 'It worked if `condor_status -startd -broken` no longer lists it.'
signatures:
  - 'which is SlotBrokenCode=... Reason=Could not terminate all job processes'
  - 'which is SlotBrokenCode=... Reason=Could not clean up Logical Volume'
  - 'which is SlotBrokenCode=... Reason=Could not cleanup CGroup for slot'
  - 'Could not terminate all job processes'
  - 'Could not clean up Logical Volume'
  - 'Could not cleanup CGroup for slot'
  - 'Starter pid 7312 exited with status 15'
  - 'Starter pid 7312 exited with status 16'
  - 'Starter pid 7312 exited with status 18'
explains:
  - starter-exited
sources:
  - title: 'HTCondor v25.13.2, claim.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/claim.cpp
  - title: 'HTCondor v25.13.2, exit.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/exit.h
  - title: 'HTCondor v25.13.2, condor_status.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/condor_status.rst
  - title: 'HTCondor v25.13.2, startd_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/startd_main.cpp
