id: removed-by-user
title: 'Someone removed the job with condor_rm or from Python'
area: hold
kind: symptom
actor: submitter
basis: reproduced
cause: >-
  The account named in the message removed the job with `condor_rm` or from Python, by hand or through a script or
  workflow tool. Tools often remove jobs that were held or timed out.
fix:
  - >-
    See who did it, and whether the job was held first: `condor_history {job} -limit 1 -af RemoveReason LastHoldReason`.
  - >-
    If it was not you, ask that person, or read the workflow tool's log at that time.
  - >-
    If the job had not finished and is still wanted, resubmit; a removed job cannot be released. It worked if the new
    job ends with "Job terminated".
signatures:
  - 'via condor_rm (by user ...)'
  - |-
    Job was aborted.
    Python-initiated action (by user ...)
explains:
  - job-removed
  - job-evicted
sources:
  - title: 'HTCondor v25.13.2, rm.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_rm.V6/rm.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
