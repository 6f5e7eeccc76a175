id: windows-logon-right-denied
title: 'Windows policy does not let the job''s account log on to this machine'
area: windows
kind: cause
actor: admin
basis: inferred
platforms: [windows]
cause: >-
  Error 1385 says that the account lacks the logon right that HTCondor asked for: policy does not grant it, or lists the
  account under the matching "Deny" right. The `condor-slot` accounts need "Allow log on locally". For a user's account,
  recent versions also accept "Access this computer from the network", or ask for the type in `WINDOWS_LOGON32_TYPE`.
fix:
  - >-
    On the machine that logged it, open `secpol.msc`, Local Policies, User Rights Assignment. If `gpresult /h
    report.html` shows that a domain policy sets them, make the change there.
  - >-
    Grant the right to the job's account or its group, and take both off the "Deny" list. Slot accounts join `Users`, or
    the group in `DYNAMIC_RUN_ACCOUNT_LOCAL_GROUP`.
  - >-
    Run `gpupdate /force` and release held jobs. It worked if jobs start and error 1385 does not come back.
signatures:
  - 'LogonUser(...) failed with status 1385'
  - 'LogonUser(...) failed with NT Status 1385'
  - 'init_user_ids: LogonUser failed with NT Status 1385'
explains:
  - windows-user-logon-failed
  - windows-slot-account-not-created
sources:
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor V8_4_12, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/uids.cpp
  - title: 'HTCondor v25.13.2, dynuser.WINDOWS.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dynuser.WINDOWS.cpp
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
  - title: 'mingw-w64 10.0.0, winerror.h'
    url: https://github.com/mingw-w64/mingw-w64/blob/v10.0.0/mingw-w64-headers/include/winerror.h
