id: windows-user-logon-failed
title: 'HTCondor could not log on as the job''s Windows account'
area: windows
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  A daemon could not switch to the job's account. Most often the user's password was never stored or has changed since.
  Otherwise the credd cannot be reached, the account is locked, policy denies it the logon right, or HTCondor does not
  run as SYSTEM.
fix:
  - >-
    If the account is yours, run `condor_store_cred query`; if no valid credential is stored, run `condor_store_cred
    add`.
  - >-
    Otherwise ask the admin for the `init_user_ids` or `credential` line at or just before this one in the daemon's log.
    `net helpmsg <number>` explains a status.
  - >-
    Release or resubmit the job. It worked if the job keeps running.
signatures:
  - "Could not initialize user_priv as ... Make sure this account's password is securely stored with condor_store_cred"
  - "Make sure this account's password is securely stored with condor_store_cred"
  - 'init_user_ids: LogonUser failed with NT Status'
  - 'LogonUser(...) failed with NT Status'
  - 'Bad or missing credential for user: ...'
explains:
  - job-start-failed
  - starter-exited
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, job_info_communicator.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/job_info_communicator.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor V8_4_12, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/uids.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
