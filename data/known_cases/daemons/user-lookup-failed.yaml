id: user-lookup-failed
title: A daemon cannot find or switch to the job owner's account
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  The schedd, shadow or starter must act as the job's owner and could not look that user up. The account does not exist
  on this machine, as with remote submission or an identity mapped to an unknown name; it was deleted; or LDAP, SSSD or
  NIS is not answering. HTCondor also refuses to run jobs as root.
fix:
  - On the machine that logged this, run `getent passwd USER` for the job's `Owner`.
  - Create the account, repair the directory service, or correct the map file that produced the name. Submit as an ordinary user, not root.
  - Run `condor_reconfig` to clear the cached look-ups, and release the job if it is held. It worked if the job starts.
signatures:
  - 'init_user_ids() failed for user'
  - 'init_user_ids() failed - putting job on hold'
  - 'init_user_ids() failed for owner of 12.0'
  - 'Failed to find UID and GID for user'
  - 'Could not initialize user_priv as "nobody"'
  - 'Can''t find UID for "nobody" in passwd file'
  - 'attempted switch to user privilege, but user ids are not initialized'
  - 'Failed to find uid for user ... (job 12.0)'
explains:
  - job-held
  - shadow-exception
  - starter-exited
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V7_4_2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, job_info_communicator.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/job_info_communicator.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/schedd.cpp
