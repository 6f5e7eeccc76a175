id: own-on-exit-hold
title: 'The job exited, and its on_exit_hold expression put it on hold'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The program ended, and the submit file's `on_exit_hold` expression was true (hold code 3). It usually tests for a
  non-zero exit code or a signal, so the real fault is in the program, and the hold only keeps the job for a retry.
details:
  - >-
    It exited with code {exit_code}.
fix:
  - >-
    Read the job's `error` file; `condor-kb why {job}` finds and reads it.
  - >-
    Mend the program or its input, and run `condor_release {job}`. It worked if the job leaves the queue.
  - >-
    If that exit is in fact fine, change `on_exit_hold` for later jobs; a release would run this one again.
signatures:
  - 'The job attribute OnExitHold expression ''...'' evaluated to TRUE'
  - 'The job attribute OnExitHold expression'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - own-periodic-hold
  - job-exit-nonzero
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
