id: nobody-account-missing
title: The execute node has no usable "nobody" account to run the job as
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  A job from outside the node's `UID_DOMAIN` runs as the user nobody, and the starter could not switch to it. On Linux
  the account is missing, as in a minimal container, or the name service is not answering. "Could not initialize
  user_priv" comes from Windows, where the starter could not set up its own temporary account.
fix:
  - >-
    On the execute node run `getent passwd nobody`. On Windows, read the StarterLog lines just before this one.
  - >-
    On Linux, create the account or repair the name service.
  - >-
    Or give each slot an unprivileged account of its own with `SLOT<N>_USER`, and run `condor_reconfig`. On Windows,
    also store each account's password on that node with `condor_store_cred add -u <account>@<domain>`.
  - >-
    Release the job if it is held. It worked if a job starts on that node.
signatures:
  - 'Could not initialize user_priv as "nobody"'
  - 'Can''t find UID for "nobody" in passwd file'
explains:
  - starter-exited
  - shadow-exception
sources:
  - title: 'HTCondor v25.13.2, job_info_communicator.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/job_info_communicator.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
