id: crab-stage-out-failed
title: 'CRAB''s jobs could not store their output'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually you are over quota or may not write at your storage site, or the storage there or where the jobs ran is down.
  "Postprocessing" covers any failure after the job ended, such as a metadata upload.
fix:
  - >-
    Read the reason in `crab status --verboseErrors`. Run `crab checkwrite --site <storage site>`, and check your quota
    there.
  - >-
    Run `crab resubmit`, with `--siteblacklist` if the failures are all at one site. It worked if `crab status` shows
    the jobs finished.
signatures:
  - '3 jobs failed with exit code 60307'
  - '3 jobs failed with exit code 60311'
  - '3 jobs failed with exit code 60321'
  - '3 jobs failed with exit code 60322'
  - '3 jobs failed with exit code 60324'
  - '3 jobs failed in postprocessing step'
sources:
  - title: 'CRABClient, status.py'
    url: https://github.com/dmwm/CRABClient/blob/0cdaf517e9/src/python/CRABClient/Commands/status.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
