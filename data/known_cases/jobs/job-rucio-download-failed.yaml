id: job-rucio-download-failed
title: "Rucio could not download the job's files"
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  No copy of some file could be read. The lines before this one give the reason for each site that was tried.
fix:
  - >-
    Run `rucio list-file-replicas <scope:name>` to see whether a copy is on disk. If all are on tape, ask for a rule
    that brings one to disk.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'None of the requested files have been downloaded'
  - 'Not all of the requested files have been downloaded'
explains:
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in rucio-clients 41.5'
