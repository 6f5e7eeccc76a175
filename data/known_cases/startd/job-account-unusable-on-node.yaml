id: job-account-unusable-on-node
title: 'The starter cannot switch to the account that the job should run as'
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The starter could not take on the account in the message, so the job returns to idle. A job from outside the machine's
  `UID_DOMAIN` runs as `nobody`, or as the slot user from `SLOT<N>_USER` or `NOBODY_SLOT_USER`. That account is missing,
  as in a minimal container, has uid or gid 0, or the directory service is not answering. On Windows the account may
  also be the job's owner.
fix:
  - >-
    On the execute machine run `getent passwd {account}`, and `condor_config_val -v -dump _USER` to see where a slot
    user is set.
  - >-
    Create the account, repair the directory service, or correct the setting and run `condor_reconfig`.
  - >-
    On Windows, HTCondor creates `nobody` itself, and the lines before in the StarterLog say why that failed. Any other
    account needs its password stored on that machine with `condor_store_cred add -u <account>@<domain>`.
  - >-
    It worked if a job starts on that machine.
signatures:
  - 'ERROR: Could not initialize user_priv as "{account}"'
  - 'Can''t find UID for "{account}" in passwd file'
explains:
  - starter-exited
  - starter-connection-lost
  - shadow-exception
  - daemon-fatal-error
former_ids:
  - nobody-account-missing
sources:
  - title: 'HTCondor 7491a145f6, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, job_info_communicator.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/job_info_communicator.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
