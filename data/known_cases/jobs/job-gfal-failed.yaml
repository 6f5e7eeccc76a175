id: job-gfal-failed
title: 'A gfal transfer inside the job failed'
area: jobs
kind: symptom
actor: submitter
basis: inferred
general: true
cause: >-
  `gfal-copy` could not move a file. The rest of the line gives the reason, usually a wrong path, a file that exists
  already, a missing or expired credential, or a server that did not answer.
fix:
  - >-
    For a missing file, check both paths and that the job made the file. `-p` creates destination folders, and `-f`
    overwrites.
  - 'If access is refused, send a proxy that outlasts the job with `use_x509userproxy = true`.'
  - 'If the server did not answer, try later.'
  - "Resubmit. It worked if the message is gone."
stderr_signatures:
  - 'gfal-copy error:'
explains:
  - job-file-not-found
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'gfal2-util, base.py'
    url: https://github.com/cern-fts/gfal2-util/blob/5aeb6dbcd5/src/gfal2_util/base.py
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
