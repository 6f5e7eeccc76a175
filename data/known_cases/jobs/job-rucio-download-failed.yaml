id: job-rucio-download-failed
title: "Rucio could not download the job's files"
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Some file could not be fetched from any of its copies. The lines before this one give the reason for each site that
  was tried, such as a refused credential, a site that is down, or a full disk on the node.
fix:
  - 'Read those lines. If every site refused the job, send a fresh proxy with `use_x509userproxy = true`.'
  - >-
    Run `rucio replica list file <scope:name>` (`rucio list-file-replicas` in older clients) to see whether a copy is on
    disk. If all are on tape, ask for a rule that brings one to disk.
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
