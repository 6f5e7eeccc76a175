id: credd-unreachable
title: The submit needs the credd, which cannot be found or reached
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  Jobs that use OAuth or Kerberos credentials store them with the condor_credd before they are queued. The credd is not running
  on the access point, `CREDD_HOST` names the wrong machine, or the client could not authenticate to it.
fix:
  - >-
    Submitters: renew your ticket or token and try again. Remove `use_oauth_services` if the job does not need it.
  - >-
    Admin: check that `DAEMON_LIST` includes `CREDD` and that `CREDD_HOST` is right, then read the CredLog.
  - >-
    Submit again. It worked if `condor_submit` prints a cluster id.
signatures:
  - 'CRED: locate(credd) failed!'
  - 'ERROR: locate(credd) failed!'
  - 'CRED: startCommand to CredD failed!'
  - 'Can''t find address of credd'
  - 'could not locate CredD'
explains:
  - submit-failed
sources:
  - title: HTCondor v25.13.2, submit_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: HTCondor V8_8_17, submit.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: HTCondor v25.13.2, _credd.py
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/bindings/python/htcondor2/_credd.py
