id: submit-credential-store-failed
title: 'Your credential could not be stored in or read from the credd'
area: submit
kind: cause
actor: either
basis: inferred
cause: >-
  Your Kerberos ticket or token could not be stored or looked up. Usually the condor_credd is not running or cannot be
  reached, you could not authenticate to it, or its credmon was too slow. Bindings from pip may lack the site's
  configuration.
fix:
  - >-
    If the site uses Kerberos, run `kinit` and try again. From Python, try plain `condor_submit`; if that works, use the
    bindings installed on the host.
  - 'If the job needs no tokens, remove any `use_oauth_services` line: it needs a credd.'
  - >-
    Otherwise ask the admin to check that the credd and the credmon are running, and to read the CredLog. It worked if
    the submit prints a cluster number.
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
