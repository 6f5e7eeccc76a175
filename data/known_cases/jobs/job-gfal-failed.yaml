id: job-gfal-failed
title: 'A gfal transfer inside the job failed'
area: jobs
kind: symptom
actor: submitter
basis: inferred
general: true
cause: >-
  `gfal-copy` could not move a file. The words in brackets give the reason: a wrong path, a file that exists already, a
  missing or expired credential, or a server that did not answer.
fix:
  - 'Try the same command on the access point. Add `-p` to create folders, and `-f` if a rerun should overwrite.'
  - 'If it works there, send your proxy with `use_x509userproxy = true`, and make sure that it outlasts the job.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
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
