id: deferral-time-missed
title: 'The job missed its deferred start time'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job's `deferral_time` or `cron_*` time had passed before it was ready on an execute node, by more than
  `deferral_window`, which is 0 seconds by default (hold code 20). It was matched only just in time, its input files
  took too long to arrive, or the machines' clocks differ. The hold is worded the same if `deferral_time` is not a
  positive number on the node.
fix:
  - >-
    Compare `condor_q {job} -af DeferralTime` with `date +%s`; both are Unix times. If it is `undefined`, 0 or not a
    number, correct the `deferral_time` expression: no window helps.
  - >-
    Allow a late start with `deferral_window = <seconds>` (`cron_window` for cron jobs), match earlier with
    `deferral_prep_time`, and resubmit with a future time.
  - >-
    It worked if the job is not held again, and its program starts at about that time.
signatures:
  - 'Job missed deferred execution time'
  - 'Job 12.0 missed its deferred execution time'
  - 'Code 20 Subcode 0'
  - 'Job 12.0 missed its execution time. Aborting.'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
