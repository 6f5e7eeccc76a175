id: not-job-owner
title: Only the job's owner or a queue superuser may change this job
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  The schedd refused to remove, hold, release or edit a job that belongs to another user. Usually the job id is someone else's,
  or you authenticated under a name other than the job's `Owner`: through sudo, a token for another identity, or a service that
  submits for users. `condor_hold` says the same of your own job once it has completed or been removed.
fix:
  - >-
    After `condor_hold`, run `condor_q {job} -af JobStatus`. With 3 or 4 the job has ended, and there is nothing to hold.
  - >-
    Compare `condor_q {job} -af Owner User` with `Remote Mapping` in `condor_ping -verbose -type schedd WRITE`.
  - >-
    Check the job id, and run the command as the owner.
  - >-
    For a service that must act for others, ask the admin to add its identity to `QUEUE_SUPER_USERS` and run `condor_reconfig`.
  - >-
    Repeat the command. It worked if `condor_q` shows the change.
signatures:
  - 'Permission denied to remove job 12.0'
  - 'Permission denied to hold job 12.0'
  - 'Permission denied to release job 12.0'
  - 'OwnerCheck(...) failed in SetAttribute for job 12.0'
  - 'Permission denied to vacate job 12.0'
  - 'Permission denied to force removal of job 12.0'
  - 'Permission denied to suspend job 12.0'
  - 'Permission denied to continue job 12.0'
  - 'is not authorized for access to the starter for job 12.0'
  - 'UserCheck(...) failed in SetAttribute for job 12.0'
explains:
  - job-not-in-queue
sources:
  - title: HTCondor v25.13.2, dc_schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: HTCondor V7_4_2, qmgmt.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
