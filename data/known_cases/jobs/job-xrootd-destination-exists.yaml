id: job-xrootd-destination-exists
title: 'xrdcp would not overwrite an existing file'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The destination exists already. An earlier run of this job wrote it, or several jobs use the same name.
fix:
  - "Put the job's number in the output's name. If a rerun should replace the file, use `xrdcp -f`."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Run: [ERROR] Local error: file exists'
  - 'Run: [ERROR] Server responded with an error: ... File exists'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of xrdcp 5.5'
