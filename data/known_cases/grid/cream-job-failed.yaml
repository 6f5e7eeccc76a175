id: cream-job-failed
title: 'A CREAM CE refused or failed the job'
area: grid
kind: cause
actor: either
basis: inferred
general: true
versions: '8.8 and earlier, with a CREAM CE'
cause: >-
  The text after "CREAM error" comes from the CE, or from the local helper that calls it. It may be a wrong batch system
  or queue in `grid_resource`, a proxy that the site does not accept, or a failure in the site's batch system. Current
  HTCondor no longer supports CREAM.
fix:
  - >-
    Check the form `grid_resource = cream <service URL> <batch system> <queue>`, and the proxy with `voms-proxy-info
    -all`.
  - >-
    Send the site the message with its CREAM job id, then resubmit; or move to the site's HTCondor-CE or ARC CE. It
    worked if the event log shows "Job submitted to grid resource" and the job is not held again.
signatures:
  - 'CREAM error:'
  - 'Putting on HOLD: CREAM_JOB_STATE_DONE_FAILED'
explains:
  - job-held
  - job-removed
  - grid-job-failed
sources:
  - title: 'HTCondor V8_8_17, creamjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/creamjob.cpp
