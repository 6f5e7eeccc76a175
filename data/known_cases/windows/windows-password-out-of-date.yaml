id: windows-password-out-of-date
title: 'Windows rejects the password that was stored or entered'
area: windows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Logging on with the password failed. Usually it was changed or has expired since `condor_store_cred` stored it. When
  adding one, "bad password" usually means a typing error, a PIN, or the wrong account or domain name. "Invalid",
  "stale" and "bad password" are also printed for a locked account or a missing logon right.
fix:
  - >-
    If the password has expired (1330), change it in Windows first. Run `condor_store_cred add` with the current one, as
    the account concerned, on each machine you submit from.
  - >-
    If it shows the wrong domain, name the right one: `condor_store_cred add -u <user>@<domain>`.
  - >-
    If the password is right, ask the admin for the number after "Failed to log in" or "NTStatus" in the daemon's log.
    `net helpmsg <number>` explains it.
  - >-
    It worked if `condor_store_cred query` no longer calls the credential invalid. Then release or resubmit the jobs.
signatures:
  - 'A credential is stored, but it is invalid'
  - 'Operation failed: bad password.'
  - 'Locally stored credential for ... is stale'
  - 'init_user_ids: LogonUser failed with NT Status 1326'
  - 'LogonUser(...) failed with NT Status 1326'
  - 'LogonUser(...) failed with NT Status 1330'
explains:
  - windows-user-logon-failed
  - windows-password-not-stored
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, store_cred_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/store_cred_main.cpp
  - title: 'HTCondor V8_8_17, store_cred_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_tools/store_cred_main.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor V8_4_12, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/uids.cpp
  - title: 'mingw-w64 10.0.0, winerror.h'
    url: https://github.com/mingw-w64/mingw-w64/blob/v10.0.0/mingw-w64-headers/include/winerror.h
  - title: 'HTCondor 7491a145f6, store_cred.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/store_cred.cpp
