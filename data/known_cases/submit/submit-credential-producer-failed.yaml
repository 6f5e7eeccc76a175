id: submit-credential-producer-failed
title: 'The site''s credential program failed during submit'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  Before it queues a job, HTCondor runs the site's SEC_CREDENTIAL_PRODUCER or SEC_CREDENTIAL_STORER to fetch your
  Kerberos ticket or token, and that program failed or returned nothing. Usually your Kerberos ticket is missing or has
  expired. In a container or virtual environment the program itself may not be installed.
fix:
  - 'Run `klist`, and `kinit` if there is no valid ticket.'
  - 'Find the program with `condor_config_val -dump SEC_CREDENTIAL_` and check that it exists here. If not, submit from the site''s login node.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: failed to read any data from /usr/bin/producer!'
  - 'ERROR: (1) invoking /usr/bin/producer'
  - 'could not run credential producer'
  - 'credential producer non-zero exit code'
  - 'credential producer did not produce a credential'
  - 'credential producer did not exit'
  - 'process_job_credentials(): invoking ''/usr/bin/storer'' failed:'
explains:
  - submit-failed
  - submit-credential-store-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v23.9.6, credd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/credd.cpp
  - title: 'HTCondor 7491a145f6, htcondor2/_credd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_credd.py
  - title: 'HTCondor v23.9.6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_utils/submit_utils.cpp
