id: not-job-owner
title: Only the job's owner or a queue superuser may change this job
area: security
kind: cause
actor: either
basis: inferred
cause: >-
  The schedd refused to remove, hold, release, edit or submit a job in another user's name. Usually the job id is someone else's,
  or you authenticated under a name other than the job's `Owner`: through sudo, a token for another identity, or a service that
  submits for users.
fix:
  - >-
    Compare `condor_q {job} -af Owner User` with `Remote Mapping` in `condor_ping -verbose -type schedd WRITE`.
  - >-
    Run the command as the owner, and do not set `Owner` in the submit file.
  - >-
    For a service that must act for others, ask the admin to add its identity to `QUEUE_SUPER_USERS` and run `condor_reconfig`.
  - >-
    Repeat the command. It worked if `condor_q` shows the change.
signatures:
  - 'Permission denied to remove job 12.0'
  - 'Permission denied to hold job 12.0'
  - 'Permission denied to release job 12.0'
  - 'OwnerCheck(...) failed in SetAttribute for job 12.0'
  - 'SetEffectiveOwner security violation: setting owner to'
  - 'SetAttribute security violation: setting owner to ... when active owner is'
  - 'SetEffectiveOwner(...) failed with errno=13: Permission denied'
explains:
  - queue-connection-failed
  - submit-failed
sources:
  - title: HTCondor v25.13.2, dc_schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: HTCondor V7_4_2, qmgmt.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_schedd.V6/qmgmt.cpp
  - title: HTCondor V8_8_17, qmgmt.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/qmgmt.cpp
  - title: HTCondor v25.13.2, qmgr_lib_support.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgr_lib_support.cpp
