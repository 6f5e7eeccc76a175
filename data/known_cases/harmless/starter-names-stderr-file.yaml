id: starter-names-stderr-file
title: '"Error file" only names the job''s stderr file'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  Before it starts any job, the starter logs where standard output and standard error will go. The line reports no error.
fix:
  - >-
    Do nothing. If the job failed, read the submit file's `error` file first.
signatures:
  - |-
    Output file: /home/ada/run/job.out
    Error file: /home/ada/run/job.err
sources:
  - title: 'HTCondor v25.13.2, os_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/os_proc.cpp
