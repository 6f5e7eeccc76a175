id: grid-credential-missing
title: 'The grid job has no usable token or proxy'
area: grid
kind: cause
actor: submitter
basis: inferred
cause: >-
  The gridmanager needs a credential to present to the CE and has none that it can use. The submit file names neither a
  token nor a proxy, the proxy file cannot be read, or the proxy lacks the VO attributes that a CREAM job needs.
fix:
  - >-
    Add `scitokens_file = <token file>` or `x509userproxy = <proxy file>` to the submit file. Make a proxy with
    `voms-proxy-init -voms <your VO>`.
  - >-
    Keep the file in place, readable by you and renewed, for as long as the job is queued.
  - >-
    Resubmit. It worked if the event log shows "Job submitted to grid resource".
signatures:
  - 'ARC job has no credentials'
  - 'Job proxy has no VOMS attributes'
explains:
  - grid-job-failed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, arcjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/arcjob.cpp
  - title: 'HTCondor V8_8_17, creamjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/creamjob.cpp
