id: windows-slot-account-not-created
title: 'The starter could not create or enable the slot''s Windows account'
area: windows
kind: cause
actor: admin
basis: inferred
cause: >-
  Jobs run under a local account named `condor-slotN` that the starter creates, enables and gives a random password.
  Windows refused: the service is not running as Local System, the password policy rejects the generated password,
  security software blocks account changes, or the group it should join does not exist. "Failed to create a user nobody"
  is also printed when the account exists and Windows refuses its logon.
fix:
  - >-
    Look up the error number in the StarterLog with `net helpmsg <number>`. If only `LogonUser` failed, mend what stops
    the account from logging on locally, and go on to the restart.
  - >-
    Check that the Condor service logs on as Local System, and that the group in `DYNAMIC_RUN_ACCOUNT_LOCAL_GROUP` (by
    default `Users`) exists. An account joins it only when it is created, so add existing ones yourself.
  - >-
    If policy forbids such accounts, create one yourself, store its password by running `condor_store_cred add -u
    <account>@<domain>` as Local System on the node, and name it in `SLOT1_USER`, and so on for each slot.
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
