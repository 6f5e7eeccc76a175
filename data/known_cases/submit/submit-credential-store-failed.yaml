id: submit-credential-store-failed
title: 'Your credential could not be stored in or read from the credd'
area: submit
kind: cause
actor: either
basis: inferred
cause: >-
  The submit tool or Python bindings could not store or look up your Kerberos ticket or token. The condor_credd is not
  running or cannot be reached, you could not authenticate to it (often an expired ticket), or its credmon did not
  process the credential in time. Bindings installed with pip may also lack the site's configuration or not match the
  host's Kerberos libraries.
fix:
  - 'Renew your ticket with `kinit` and try again. From Python, also try plain `condor_submit`; if that works, use the bindings installed on the host.'
  - 'Run `condor_submit -debug <submit file>` to see which step fails.'
  - 'Otherwise ask the admin to check that the credd and the credmon are running, and to read the CredLog. It worked if the submit prints a cluster number.'
signatures:
  - 'ERROR: store_cred failed!'
  - 'store_cred of Kerberos credential failed'
  - 'store_cred of LOCAL credential failed'
  - 'ERROR: locate(credd) failed!'
  - 'CRED: startCommand to CredD failed!'
  - 'Can''t find address of credd'
  - 'could not locate CredD'
  - 'failed to connect to credd'
  - 'HTCondorIOError: Communication error'
  - 'HTCondorException: Communication error'
  - 'CRED: locate(credd) failed!'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V9_0_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v23.9.6, credd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/credd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/credd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/credd.cpp
  - title: 'HTCondor 7491a145f6, htcondor2/_credd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_credd.py
