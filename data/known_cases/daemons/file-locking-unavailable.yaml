id: file-locking-unavailable
title: File locking does not work on the file system that holds a log or lock file
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  HTCondor asked for a file lock and the file system could not give one. This is typical of NFS without a working lock
  service, and of Lustre mounted without flock. It affects daemon logs, the LOCK directory and job event logs kept
  there. After `Can't get exclusive lock` the daemon exits, and the errno on the next line tells whether this is why: 37
  or 38 on Linux.
fix:
  - >-
    Point `LOCK` and `LOG` at a local disk. For job event logs (`log =`), remove any `CREATE_LOCKS_ON_LOCAL_DISK =
    False`, or have them written to a local disk too.
  - >-
    Otherwise repair locking on the mount. `IGNORE_NFS_LOCK_ERRORS = True` covers only errno 37, not on daemon logs, and
    is a last resort, since it lets writers collide.
  - >-
    Restart HTCondor if a directory moved. On an execute node a restart evicts running jobs; those of an access point
    reconnect if it is back within their lease. It worked if the message stops.
signatures:
  - 'FileLock::obtain(1) failed - errno 37 (No locks available)'
  - 'FileLock::obtain(1) failed - errno 38 (Function not implemented)'
  - 'lock_file returning ERROR, errno=37 (No locks available)'
  - 'Can''t get exclusive lock on "/var/lock/condor/ShadowLock", LockFd:'
explains:
  - master-already-running
  - daemon-log-unwritable
sources:
  - title: 'HTCondor v25.13.2, file_lock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_lock.cpp
  - title: 'HTCondor v25.13.2, lock_file.unix.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/lock_file.unix.cpp
  - title: 'HTCondor v25.13.2, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dprintf.cpp
