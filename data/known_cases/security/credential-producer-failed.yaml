id: credential-producer-failed
title: condor_submit could not obtain or store your Kerberos credential
area: security
kind: cause
actor: submitter
basis: inferred
cause: >-
  At this site `condor_submit` runs a program (`SEC_CREDENTIAL_PRODUCER`) that packs your Kerberos ticket for the job, and hands
  the result to the credd. The program gave nothing, or storing it failed. Most often you have no valid ticket; otherwise the program
  is missing, as in a container, or the credd has a fault.
fix:
  - >-
    Run `klist`, and `kinit` if the ticket is missing or expired.
  - >-
    Check that the program named by `condor_config_val SEC_CREDENTIAL_PRODUCER` exists where you submit.
  - >-
    Submit again. It worked if `condor_submit` prints a cluster id; if not, ask the admin to read the CredLog.
signatures:
  - 'Failed to read any data from /usr/bin/cred_producer!'
  - 'store_cred of Kerberos credential failed'
  - 'ERROR: store_cred failed!'
  - 'ERROR: (2) invoking /usr/bin/cred_producer'
explains:
  - submit-failed
sources:
  - title: HTCondor v25.13.2, submit_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: HTCondor V8_8_17, submit.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
