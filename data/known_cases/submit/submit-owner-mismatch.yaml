id: submit-owner-mismatch
title: 'The job''s owner is not the user that the schedd authenticated'
area: submit
kind: cause
actor: either
basis: reproduced
cause: >-
  The schedd lets you queue jobs only under the name that you authenticated as, and that name must be an account on the
  access point. This fails when a remote submit, token or certificate maps to another name than your login, when the
  user has no account there, or when the submit file sets `+Owner`. SetEffectiveOwner fails when a service acts for
  another user without the right to, or for a user whom the schedd does not know.
fix:
  - 'See who the schedd takes you for: `condor_ping -type schedd -verbose WRITE` (add `-name` for a remote schedd).'
  - 'Remove any `+Owner` line. For a remote schedd, submit with `-remote`, using a token issued for your account on that host.'
  - >-
    For such a service, ask the admin to check `QUEUE_SUPER_USERS`, `QUEUE_SUPER_USER_MAY_IMPERSONATE` and
    `condor_qusers`.
  - 'If the mapped name is wrong or has no account, ask the admin to correct the map file or create it. It worked if `condor_q` lists the job under your name.'
signatures:
  - 'ERROR: Failed to set Owner="..." for job 12.0 (13)'
  - 'SetAttribute security violation: setting owner to ... when active owner is'
  - 'Setting owner to ... when active owner is ... is not permitted'
  - 'setting owner to ... which is not a valid user account'
  - 'SetEffectiveOwner security violation: setting owner to ... when active owner is'
  - 'SetEffectiveOwner(...) failed with errno=13: Permission denied.'
  - 'Setting OsUser to ... which is not a valid OS account'
  - 'which is not a valid OS account, aborting transaction'
  - 'has no OS user, aborting transaction'
explains:
  - submit-attribute-refused
  - submit-commit-failed
  - queue-connection-failed
  - submit-cluster-refused
sources:
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor V8_8_17, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgr_lib_support.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgr_lib_support.cpp
