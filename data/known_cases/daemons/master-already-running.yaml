id: master-already-running
title: Another condor_master is already running and holds the instance lock
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  A second condor_master was started with the same configuration, could not lock InstanceLock, and exited. Typically it
  was run by hand while the service was up, or the old master had not finished stopping. The first is unharmed. If none
  is running, LOCK may be on a file system shared with another machine, or on one that cannot lock files.
fix:
  - >-
    Run `pgrep -a condor_master`. If one is running, use it: apply changes with `condor_reconfig`, or where that is not
    enough with `condor_restart`, which evicts an execute node's running jobs.
  - >-
    To hand over to systemd, stop it with `condor_off -peaceful -master`, which lets running jobs finish, wait until it
    has gone, and run `systemctl start condor`. Do not delete the lock file of a running master.
  - >-
    Give each machine, and each instance on one machine, its own `LOCK` and `LOG` on a local disk.
  - >-
    It worked if there is one master and `condor_who -daemons` lists its daemons.
signatures:
  - 'Can''t get lock on "/var/lock/condor/InstanceLock"'
  - |-
    Can't get lock on "..."
    FileLock::obtain(1) failed - errno 11 (Resource temporarily unavailable)
explains:
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
  - title: 'HTCondor v25.13.2, file_lock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_lock.cpp
