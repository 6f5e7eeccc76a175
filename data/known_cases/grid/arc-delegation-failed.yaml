id: arc-delegation-failed
title: "The job's X.509 proxy could not be handed to the ARC CE"
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  Before it submits a job with a proxy, the gridmanager delegates that proxy to the ARC CE. The request failed, so the
  job was held. The text after the colon says why: usually the CE could not be reached or refused the proxy, or the
  access point could not verify the CE's certificate.
fix:
  - 'Check the proxy with `voms-proxy-info -all`, and renew it at the same path if it has expired or lacks your VO.'
  - >-
    If the CE's certificate was not verified, have the admin update the CA certificates on the access point
    (`/etc/grid-security/certificates` by default).
  - >-
    Otherwise check the host in `grid_resource`, and send the site the text after the colon.
  - 'Run `condor_release {job}`. It worked if the event log shows "Job submitted to grid resource".'
signatures:
  - '(12.0) proxy delegation failed'
explains:
  - grid-job-failed
  - job-held
sources:
  - title: 'HTCondor, arcjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_gridmanager/arcjob.cpp
