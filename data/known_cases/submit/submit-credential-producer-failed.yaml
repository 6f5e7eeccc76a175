id: submit-credential-producer-failed
title: 'The site''s credential program failed during submit'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The site's SEC_CREDENTIAL_PRODUCER or SEC_CREDENTIAL_STORER, which fetches your Kerberos ticket or token, failed or
  returned nothing. Usually your ticket has expired or the token login failed. In a container the program may be
  missing.
fix:
  - 'Read any message from the program above the error. If the site uses Kerberos, run `kinit`.'
  - 'DAGMan runs the program without your `KRB5CCNAME`: if you have one, add `-include_env KRB5CCNAME` for a DAG.'
  - >-
    Find the program with `condor_config_val -dump SEC_CREDENTIAL_`. If it is missing here, submit from the site's login
    node; otherwise ask the admin.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: failed to read any data from /usr/bin/producer!'
  - 'Failed to process job credential requests: ''Failed to read any data from /usr/bin/producer!'''
  - 'Failed to produce job credentials: Failed to read any data from /usr/bin/producer!'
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
  - title: 'HTCondor 7491a145f6, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dagman_submit.cpp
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
