id: job-cmssw-area-missing
title: 'scram was run outside a CMSSW release area'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  `cmsenv`, `scram runtime` and `scram b` work only inside a release area, and the job's script was in another folder.
fix:
  - >-
    In the job's script, create the release with `scram project <release>` or unpack your own, and change to its `src`
    folder before `eval "$(scram runtime -sh)"`.
  - 'After moving an area, run `scram b ProjectRename` in it.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Unable to locate the top of local release'
explains:
  - job-command-missing
  - job-command-not-found
  - job-python-package-missing
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'SCRAM, Core.py'
    url: https://github.com/cms-sw/SCRAM/blob/de435aa0b1/SCRAM/Core/Core.py
