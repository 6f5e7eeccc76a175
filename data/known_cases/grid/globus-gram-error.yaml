id: globus-gram-error
title: 'A Globus GRAM gatekeeper refused or lost the job'
area: grid
kind: cause
actor: either
basis: inferred
general: true
versions: '9.1 and earlier, with a Globus GRAM gatekeeper'
cause: >-
  Globus reported an error, whose number is also the hold subcode. 7 means that your proxy was not authorized, 12 and 79
  that the gatekeeper or job manager could not be contacted, 17 that the batch system would not run the job, 131 that
  the proxy expired, and 155 that output could not be staged out. Current HTCondor no longer supports GRAM. On an EC2
  job, code 2 with subcode 8 is not from Globus: the `EC2_GAHP` program did not start.
fix:
  - >-
    Check the proxy with `voms-proxy-info -all`, and test the gatekeeper with `globus-job-run <gatekeeper>
    /bin/hostname`.
  - >-
    If that passes, run `condor_release {job}`. It worked if the job goes on. If either fails, send the site the error
    number, the time and your DN.
  - 'For the long term, use the site''s HTCondor-CE or ARC CE: `grid_resource = condor ...` or `arc ...`.'
signatures:
  - 'Globus job submission failed!'
  - 'Job failed, no reason given by GRAM server'
  - 'Error 7: authentication failed with remote server'
  - 'Error 17: the job failed when the job manager attempted to run it'
  - 'Globus error 12:'
  - 'Code 2 Subcode ...'
explains:
  - job-held
  - grid-job-failed
sources:
  - title: 'HTCondor V8_8_17, globusjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_gridmanager/globusjob.cpp
  - title: 'HTCondor V8_8_17, globus_utils.h'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_includes/globus_utils.h
  - title: 'HTCondor V8_8_17, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/condor_event.cpp
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
