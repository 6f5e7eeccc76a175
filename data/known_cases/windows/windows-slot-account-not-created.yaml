id: windows-slot-account-not-created
title: 'The starter could not set up or use the slot''s Windows account'
area: windows
kind: cause
actor: admin
basis: inferred
cause: >-
  Jobs run under a local account named `condor-slotN` that the starter creates, enables, gives a random password and
  logs on. Windows refused one of these steps. The password policy may reject the generated password, security software
  may block account changes, the group to join may not exist, or the account may not log on.
fix:
  - >-
    Look up any error number in the StarterLog with `net helpmsg <number>`. If only `LogonUser` failed, mend what stops
    the account from logging on locally, and go on to the restart.
  - >-
    Check that the group in `DYNAMIC_RUN_ACCOUNT_LOCAL_GROUP` (if unset, `Users`) exists. An account joins it only when
    it is created, so add existing ones yourself.
  - >-
    If policy forbids such accounts, create one yourself and name it in `SLOT1_USER`, and so on for each slot. Store its
    password with `condor_store_cred add -u <account>@<domain>` on the node, as Local System (with a credd, as that
    account).
  - >-
    Run `condor_restart -peaceful`, which lets running jobs finish first. It worked if the StarterLog shows
    `Create_Process succeeded`.
signatures:
  - 'Account ... creation failed! (err=...)'
  - 'generated password ... does not meet complexity requirement'
  - 'update_psid() failed after account creation!'
  - 'Cannot add ... to "..." group, unknown error (err=...)'
  - 'LogonUser(...) failed with status'
  - 'Failed to create a user nobody'
relayed_signatures:
  - 'Error setting password on account'
explains:
  - windows-user-logon-failed
  - job-start-failed
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, dynuser.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dynuser.WINDOWS.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
