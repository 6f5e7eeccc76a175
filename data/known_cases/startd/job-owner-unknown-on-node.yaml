id: job-owner-unknown-on-node
title: The job's owner has no account on the execute machine
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The two machines share a UID_DOMAIN, so the starter tries to run the job as its owner, but that user does not exist in
  the execute machine's passwd database. The account was never created there, or LDAP, SSSD or NIS is not answering. The
  job goes back to idle and fails again.
details:
  - 'The owner is {owner}.'
fix:
  - >-
    On the execute machine run `getent passwd {owner}`. Create the account with the same uid as on the access point, or
    repair the directory service.
  - >-
    If the account exists with uid or gid 0, HTCondor refuses to run jobs as it: submit as an ordinary user.
  - >-
    If users are not meant to have accounts there, set `SOFT_UID_DOMAIN = True` to run with the submitter's uid, or give
    the machine its own `UID_DOMAIN` to run jobs as nobody. If the message says that it is True already, the shadow did
    not send the uid: read the ShadowLog on the access point.
  - >-
    Run `condor_reconfig`. It worked if the job starts on that machine.
signatures:
  - 'Uid for "{owner}" not found in passwd file and SOFT_UID_DOMAIN is False'
  - 'not found in passwd file, SOFT_UID_DOMAIN is True, but the condor_shadow'
  - 'Uid not found in passwd file & SOFT_UID_DOMAIN is False'
explains:
  - starter-exited
  - starter-connection-lost
  - shadow-exception
  - daemon-fatal-error
  - job-account-unusable-on-node
sources:
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor V8_8_17, starter_common.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.std/starter_common.cpp
  - title: 'HTCondor V8_8_17, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
