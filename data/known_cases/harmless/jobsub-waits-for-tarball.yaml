id: jobsub-waits-for-tarball
title: 'jobsub is waiting for your tarball to be published'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  After the upload, the code distribution service needs a moment to publish the tarball, and jobsub asks again, a
  limited number of times.
fix:
  - >-
    Wait. It worked if the submit goes on to print a job id. If it ends with "Max retries", no job was
    submitted: try again later.
signatures:
  - 'Could not locate uploaded file on RCDS. Will retry in 30 seconds.'
sources:
  - title: 'jobsub_lite, tarfiles.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/tarfiles.py
  - title: 'DUNE computing basics, 07-grid-job-submission.md'
    url: https://github.com/DUNE/computing-basics/blob/0fcc54c1a6/_episodes/07-grid-job-submission.md
