id: owner-account-unusable
former_ids:
  - user-lookup-failed
title: 'The access point cannot switch to the job owner''s account'
area: hold
kind: cause
actor: admin
basis: inferred
cause: >-
  The schedd or shadow could not act as the job's owner (hold code 23, if held). The account does not exist on the
  access point or has uid or gid 0, LDAP or SSSD was not answering, or a remote submitter was mapped to a name with no
  local account. On Windows, the owner's password is not stored or is out of date.
fix:
  - >-
    On the access point, run `getent passwd` with the user in the message (less any `@domain`), or from `condor_q {job}
    -af Owner`.
  - >-
    Create or correct the account, repair the directory service or correct the map file, then run `condor_reconfig`. On
    Windows, the owner runs `condor_store_cred add`.
  - >-
    If the job is held, run `condor_release {job}`. It worked if the job runs and is not held again.
signatures:
  - 'Unable to switch to user: ...'
  - 'init_user_ids() failed as user'
  - 'init_user_ids_from_ad() failed as user'
  - 'Code 23 Subcode ...'
  - 'init_user_ids() failed for user'
  - 'init_user_ids() failed - putting job on hold'
  - 'init_user_ids() failed for owner of 12.0'
  - 'Failed to find UID and GID for user'
  - 'Failed to find uid for user ... (job 12.0)'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor V8_8_17, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, spooled_job_files.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/spooled_job_files.cpp
