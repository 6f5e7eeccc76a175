id: spool-permission-denied
title: A daemon cannot write or change the owner of files in SPOOL
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  SPOOL, or something in it, has an owner or mode that HTCondor does not expect. This usually follows a change of the
  condor or user uid, a restore or copy made as root, or SPOOL on NFS with root squash. The schedd, negotiator or
  collector then exits, or spooled jobs do not start, or their output cannot be fetched. A spool_version file that
  cannot be opened may also mean a full or read-only disk.
fix:
  - >-
    Run `namei -l {path}`. SPOOL and the daemons' files in it should belong to the condor account and be writable by it,
    and a spooled job's directory to condor or the job's owner.
  - >-
    As root, correct the owner or mode of what is wrong, but not of the whole tree. If `chown` fails for root too, check
    the file system and move `SPOOL`, with its contents, to a local disk.
  - >-
    If the owners are right, check the disk with `df -h` and `findmnt -T {path}`, and free space or mount it writable.
  - >-
    Run `condor_on`, which starts the daemons that are down and leaves running jobs alone. It worked if the daemons stay
    up and any job that the message names runs or returns its output.
signatures:
  - 'failed to open log /var/lib/condor/spool/job_queue.log, errno = 13'
  - 'failed to open log /var/lib/condor/spool/Accountantnew.log, errno = 13'
  - 'Error: Unable to chown ''/var/lib/condor/spool/12/0/cluster12.proc0.subproc0'' from 990 to 1001'
  - 'Failed to chown /var/lib/condor/spool/12/0/cluster12.proc0.subproc0 from 990 to 1001.1001'
  - 'Attempting to chown ''...'' but the path was unexpectedly owned by 1002'
  - 'Failed to create spool directory for job 12.0: mkdir(...): Permission denied (errno 13)'
  - 'Failed to open /var/lib/condor/spool/spool_version for writing'
  - 'CCB: Failed to open /var/lib/condor/spool/192.0.2.1-9618.ccb_reconnect: Permission denied'
  - 'ERROR "Failed to move /var/lib/condor/spool/cluster12.proc0.subproc0 to /var/lib/condor/spool/12/0/cluster12.proc0.subproc0: Permission denied"'
explains:
  - job-queue-load-failed
sources:
  - title: 'HTCondor v25.13.2, classad_log.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_log.cpp
  - title: 'HTCondor v25.13.2, directory.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/directory.cpp
  - title: 'HTCondor v25.13.2, spooled_job_files.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/spooled_job_files.cpp
  - title: 'HTCondor v25.13.2, spool_version.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/spool_version.cpp
  - title: 'HTCondor-CE manual, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, ccb_server.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_server.cpp
  - title: 'HTCondor 7491a145f6, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_schedd.V6/qmgmt.cpp
