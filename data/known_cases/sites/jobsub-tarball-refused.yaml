id: jobsub-tarball-refused
title: 'jobsub could not publish your tarball'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  jobsub repacks the tarball in the current folder and uploads it to the code distribution service (RCDS). The folder is
  read-only, a file in the tarball is over 1 GB, or the service did not publish it in time.
fix:
  - >-
    Submit from a folder that you can write to, and leave large data files out of the tarball.
  - >-
    If the retries ran out, submit again later. It worked if the submit prints a job id.
signatures:
  - 'is over RCDS 1G limit'
  - 'to find RCDS tarball at ... exceeded. Exiting now.'
  - 'jobsub_lite needs to create the tarball, or copy of the tarball you are attempting to upload'
sources:
  - title: 'jobsub_lite, tarfiles.py'
    url: https://github.com/fermitools/jobsub_lite/blob/1bf8d373dc/lib/tarfiles.py
