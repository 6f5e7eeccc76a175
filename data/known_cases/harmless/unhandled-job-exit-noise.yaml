id: unhandled-job-exit-noise
title: 'The starter saw a process exit that did not end the job'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The starter collected a child process that it does not track as a job, such as a helper. Before 25.10 it also printed
  this when `docker create` finished, or when the job exited to take a checkpoint and was started again.
fix:
  - 'Do nothing. The job''s own status is on the last "Process exited" line with the job''s pid.'
signatures:
  - 'unhandled job exit: pid=4711, status=...'
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v24.0.1, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor 7491a145f6, v25-version.hist'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/version-history/v25-version.hist
