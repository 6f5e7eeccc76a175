id: execute-directory-not-writable
title: The EXECUTE directory has the wrong owner or permissions
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  HTCondor cannot make scratch directories there, so jobs do not start, except in the scheduler universe. EXECUTE is not
  owned by condor, a parent directory shuts HTCondor out, or it lies on NFS with root squash or on a read-only disk. The
  warning "root-squashed or not condor-owned" alone stops nothing: that startd opens the directory to everyone and goes
  on.
fix:
  - >-
    On that machine run `namei -l` on the message's directory (on Windows, check its ACL). It should belong to condor
    with mode 755, and every parent must be searchable by all. If it is `local_univ_execute`, mend it on the access
    point, and leave `EXECUTE` alone.
  - >-
    If it holds other data or is on NFS, point `EXECUTE` at a local directory of its own: the startd empties it. Correct
    it with `chown condor:condor` and `chmod 755`. If it is read-only, look in `dmesg` for disk errors.
  - >-
    Restart HTCondor there if you changed `EXECUTE`, the startd has exited or its slots are broken; that evicts any
    running jobs. It worked if a job starts without the message.
signatures:
  - 'couldn''t create dir /scratch/condor/execute/dir_7312: Permission denied'
  - 'couldn''t create dir /scratch/condor/execute/dir_7312: Read-only file system'
  - 'Execute path (/scratch/condor/execute) owned by uid 0 (not user ... as required)'
  - 'chmod exec path (/scratch/condor/execute), errno: ...'
  - 'root-squashed or not condor-owned: requiring world-writability'
explains:
  - daemon-fatal-error
  - daemon-exited
  - starter-exited
  - starter-connection-lost
  - shadow-exception
  - slot-broken
  - execute-directory-invalid
  - scratch-directory-not-created
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/util.cpp
  - title: 'HTCondor v23.9.6, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_startd.V6/util.cpp
