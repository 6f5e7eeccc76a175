id: crab-sandbox-too-large
title: 'The CRAB sandbox is over the size limit'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  CRAB packs your CMSSW area's libraries, Python and `data` folders with the input files, and the archive is too large.
fix:
  - >-
    Move large data files that the message lists out of the area or `JobType.inputFiles`, and read them from storage.
    The list omits `venv`, which `JobType.sendVenvFolder` adds.
  - >-
    Submit under a new `General.requestName`. It worked if `crab submit` prints a task name.
signatures:
  - 'input tarball size ... exceeds maximum allowed limit of 120 MB'
sources:
  - title: 'CRABClient, UserTarball.py'
    url: https://github.com/dmwm/CRABClient/blob/0cdaf517e9/src/python/CRABClient/JobType/UserTarball.py
