id: wait-job-id-invalid
title: 'condor_wait was given something that is not a job id'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The argument after the log file must be a cluster number, or `cluster.process`. A script that cuts the id out of
  `condor_submit`'s output may pick up another word, or nothing if the submit failed. A second log file, as from
  `*.log`, is also read as the id.
fix:
  - >-
    Give `condor_wait` one log file at a time.
  - >-
    Leave the id out to wait for every job in the log. Or take the number before the first dot from `condor_submit
    -terse`, which prints a range such as `12.0 - 12.4`.
  - >-
    It worked if `condor_wait` blocks until the job ends.
signatures:
  - 'Couldn''t understand job number:'
sources:
  - title: 'HTCondor v25.13.2, wait.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/wait.cpp
