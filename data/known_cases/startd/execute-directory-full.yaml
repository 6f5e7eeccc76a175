id: execute-directory-full
title: The execute machine has no space left for a job's scratch directory
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The disk that holds EXECUTE is full or out of inodes, so the starter cannot create the job's directory. Jobs that use
  more than their request_disk, scratch directories left by earlier jobs, or other data on the same partition have
  filled it. A path in `local_univ_execute` is on the access point: there it is the disk of SPOOL that is full.
fix:
  - >-
    On that machine run `df -h` and `df -i` on the message's execute directory, and `du -s` on its folders. `Disk quota
    exceeded` is a quota, which `df` does not show: check it with `repquota -a`.
  - >-
    Remove the jobs or the other data that fill it. To keep a margin, set `RESERVED_DISK` (MB). On 24.0 and later,
    `STARTD_ENFORCE_DISK_LIMITS = True` enforces requests; it needs LVM and a restart, which evicts running jobs.
  - >-
    Waiting jobs retry by themselves. It worked if one starts on the machine.
signatures:
  - 'couldn''t create dir /scratch/condor/execute/dir_7312: No space left on device'
  - 'couldn''t create dir /scratch/condor/execute/dir_7312: Disk quota exceeded'
explains:
  - starter-exited
  - starter-connection-lost
  - shadow-exception
  - scratch-directory-not-created
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
