id: job-cmssw-release-unavailable
title: 'The CMSSW release does not exist for the node''s architecture'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  `scram` chose its architecture from the node's operating system or `SCRAM_ARCH`, and the release was not built for
  that. Old releases need an older system than the node has. A misspelt release, or one that is not installed, gives the
  same message.
fix:
  - 'Find its architectures with `scram list --all <release>`. If it lists none, correct the name.'
  - "Export one of them as `SCRAM_ARCH` in the job's script, and run the job in a container of the matching system."
  - >-
    Resubmit. It worked if `cmsRun` starts.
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
  - title: 'SCRAM, list.py'
    url: https://github.com/cms-sw/SCRAM/blob/de435aa0b1/SCRAM/Core/Commands/list.py
