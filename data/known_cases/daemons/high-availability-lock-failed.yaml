id: high-availability-lock-failed
title: The master cannot take or renew a high-availability lock
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  A daemon in `MASTER_HA_LIST` runs on whichever machine holds a lock file under `HA_LOCK_URL`, and the master could not
  create, inspect or renew that file. The shared file system is unreachable, full or not writable by the condor account,
  or the file was deleted. A master that loses the lock stops its daemon.
fix:
  - >-
    On each of the machines, run `condor_config_val -v -dump LOCK_URL`, and check that the directory is mounted and that
    the condor account can write there.
  - >-
    Mend the mount or its permissions. Do not delete the lock file while a daemon runs: a second one may start on the
    same spool.
  - >-
    Run `condor_on` on each of them: after `HA lock error` a master no longer tries for the lock. It worked if the
    daemon runs on exactly one machine.
signatures:
  - 'UpdateLock: Error stating lock file'
  - 'UpdateLock: Error updating'
  - 'GetLock: Error stating lock file'
  - 'GetLock: Error creating temp lock file'
sources:
  - title: 'HTCondor v25.13.2, condor_lock_file.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/condor_lock_file.cpp
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
