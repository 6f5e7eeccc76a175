id: crab-job-over-limit
title: 'CRAB''s jobs were stopped at a limit on memory, disk or run time'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Exit code 50660 means too much memory, 50662 too much disk, and 50664 too much wall clock time. CRAB does not retry
  such jobs by itself.
fix:
  - >-
    For memory, run `crab resubmit` with a higher `--maxmemory`; for time, with a higher `--maxjobruntime`.
  - >-
    For disk, or if the sites offer no more, submit the rest as a new task with a lower `Data.unitsPerJob`. It worked if
    `crab status` shows the jobs finished.
signatures:
  - '3 jobs failed with exit code 50660'
  - '3 jobs failed with exit code 50662'
  - '3 jobs failed with exit code 50664'
sources:
  - title: 'CRABClient, status.py'
    url: https://github.com/dmwm/CRABClient/blob/0cdaf517e9/src/python/CRABClient/Commands/status.py
  - title: 'WMCore, WMExceptions.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMExceptions.py
  - title: 'CRABClient, resubmit.py'
    url: https://github.com/dmwm/CRABClient/blob/0cdaf517e9/src/python/CRABClient/Commands/resubmit.py
