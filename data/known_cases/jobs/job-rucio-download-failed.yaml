id: job-rucio-download-failed
title: "Rucio could not download the job's files"
area: jobs
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Some file could not be fetched. The lines before this one give the reason, such as a refused credential, a site that
  is down, or a full disk on the node.
fix:
  - 'Read those lines. If every site refused the job, send a fresh proxy with `use_x509userproxy = true`.'
  - >-
    For "No available source", check the name's spelling and run `rucio replica list file <scope:name>` (`rucio
    list-file-replicas` in older clients). If all copies are on tape, ask for a rule that brings one to disk.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'None of the requested files have been downloaded'
  - 'Not all of the requested files have been downloaded'
explains:
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in rucio-clients 41.5'
