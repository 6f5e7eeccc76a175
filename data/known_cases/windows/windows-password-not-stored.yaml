id: windows-password-not-stored
title: 'No Windows password is stored for the user'
area: windows
kind: cause
actor: submitter
basis: documented
cause: >-
  HTCondor needs your Windows password to act as you, and found none: usually `condor_store_cred add` was never run for
  this account and domain on this submit machine. The same words appear when the stored password no longer works, or the
  schedd or credd does not answer or refuses. If the user named is `condor_pool`, the pool password is missing.
fix:
  - >-
    If `condor_q` fails too, mend that first: the schedd is down or does not accept you.
  - >-
    Logged in as that user on the submit machine, run `condor_store_cred add` and enter the Windows password (not a
    PIN). That also replaces an old one.
  - >-
    For `run_as_owner`, ask the admin to check that `CREDD_HOST` is the same on the submit and execute machines, and
    whether the credd's log shows a refusal.
  - >-
    For `condor_pool`, the admin runs `condor_store_cred add -c` on the machine that logged it; for an account in
    `SLOT1_USER`, `condor_store_cred add -u <account>@<domain>` there, as Local System (with a credd, as that account).
  - >-
    Submit again, or release held jobs. It worked if the message does not come back.
signatures:
  - 'ERROR: No credential stored for ada@example.org'
  - 'Correct this by running: condor_store_cred add'
  - 'ERROR: Could not locate valid credential for user'
  - 'getStoredCredential(): Could not locate credential for user'
  - 'getStoredPassword(): Could not locate credential for user'
  - 'credd (...) did not have info for'
relayed_signatures:
  - 'No credential stored for'
explains:
  - windows-user-logon-failed
  - submit-failed
platforms: [windows]
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/uids.cpp
  - title: 'HTCondor V8_4_12, uids.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_utils/uids.cpp
  - title: 'HTCondor v25.13.2, store_cred.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/store_cred.cpp
  - title: 'HTCondor V8_8_17, store_cred.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/store_cred.cpp
  - title: 'HTCondor v25.13.2, microsoft-windows.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/platform-specific/microsoft-windows.rst
  - title: 'HTCondor V7_8_8, faq.tex'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/doc/faq.tex
  - title: 'HTCondor v25.13.2, condor_auth_passwd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
