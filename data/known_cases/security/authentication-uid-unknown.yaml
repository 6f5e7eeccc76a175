id: authentication-uid-unknown
title: The daemon's machine has no account for the client's uid
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  FS or MUNGE authentication yielded a numeric uid that the daemon's machine cannot turn into a user name. The account does not
  exist there, as with a container's arbitrary uid, or LDAP, SSSD or NIS is not answering.
fix:
  - >-
    On the daemon's machine run `getent passwd <uid>`, with the number in the message.
  - >-
    Create the account or repair the directory service, then run `condor_reconfig`.
  - >-
    Have the user repeat the command. It worked if the daemon logs no new `Unable to lookup uid` line.
signatures:
  - 'FS:1006:Unable to lookup uid 1234'
  - 'MUNGE:1006:Unable to lookup uid 1234'
  - 'AUTHENTICATE_MUNGE: Unable to lookup uid 1234'
explains:
  - no-usable-authentication-method
  - identity-unmapped
  - pool-password-missing
sources:
  - title: HTCondor v25.13.2, condor_auth_fs.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_fs.cpp
  - title: HTCondor v25.13.2, condor_auth_munge.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_munge.cpp
