id: job-cmssw-release-unavailable
title: 'The CMSSW release does not exist for the node''s architecture'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  `scram` looks only among releases for one operating system, the node's or that in `SCRAM_ARCH`. Old releases need an
  older one. A misspelt release, or one that is not installed, gives the same message.
fix:
  - 'Find its architectures with `ls -d /cvmfs/cms.cern.ch/*/cms/cmssw*/<release>`. If there are none, check the name.'
  - "Export one of them as `SCRAM_ARCH` in the job's script, and run the job in a container of the matching system."
  - 'Resubmit. It worked if `cmsRun` starts.'
stderr_signatures:
  - 'ERROR: Project "..." version "..." is not available for arch'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-cmssw-area-missing
  - job-command-missing
  - job-working-directory-missing
sources:
  - title: 'SCRAM, project.py'
    url: https://github.com/cms-sw/SCRAM/blob/de435aa0b1/SCRAM/Core/Commands/project.py
  - title: 'SCRAM, ProjectDB.py'
    url: https://github.com/cms-sw/SCRAM/blob/de435aa0b1/SCRAM/Core/ProjectDB.py
  - title: 'WMCore, StdBase.py'
    url: https://github.com/dmwm/WMCore/blob/16a70a1e17/src/python/WMCore/WMSpec/StdSpecs/StdBase.py
