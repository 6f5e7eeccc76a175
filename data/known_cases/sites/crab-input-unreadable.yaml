id: crab-input-unreadable
title: 'CRAB''s jobs could not open or read their input'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Exit codes 8020 and 8028 mean that `cmsRun` could not open a file, the second also through the XRootD fallback, and
  8021 that a read failed. Mostly a site's storage or its copy is at fault.
fix:
  - >-
    `crab status --verboseErrors --long` shows the errors and sites. If your configuration names a wrong or local file,
    correct it and submit a new task.
  - >-
    Otherwise run `crab resubmit`, with `--siteblacklist` for a site that keeps failing. It worked if the jobs finish.
signatures:
  - '3 jobs failed with exit code 8020'
  - '3 jobs failed with exit code 8021'
  - '3 jobs failed with exit code 8028'
sources:
  - title: 'CRABClient, status.py'
    url: https://github.com/dmwm/CRABClient/blob/0cdaf517e9/src/python/CRABClient/Commands/status.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
