id: job-setup-failed
title: The starter did not run the job because setting it up failed, and these lines do not say why
area: exec
kind: symptom
actor: either
basis: inferred
cause: >-
  Something went wrong before the job could start, most often the transfer of its input files, so the starter skipped it.
  The reason was logged a moment earlier, and goes to the access point as the job's hold or vacate reason.
fix:
  - >-
    Run `condor-kb why {job}` on the access point: it reads the reason from the job's ad and event log.
  - >-
    If the job is not held, ask the admin for the lines before this one in the slot's StarterLog on the execute node.
signatures:
  - 'Skipping execution of Job 12.0 because of setup failure.'
  - 'Skipping execution of Job 12.0 because of job environment setup failure.'
  - 'Skipping execution of Job 12.0 because of job setup failure.'
  - 'Received the following guidance: ''Abort'''
  - 'Aborting job as guided'
explains:
  - shadow-connection-lost
sources:
  - title: HTCondor v25.13.2, starter.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: HTCondor v25.13.2, starter_guidance.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter_guidance.cpp
