id: submit-deferral-in-scheduler-universe
title: 'A scheduler universe job cannot have a start time or cron schedule'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `deferral_time` and the `cron_` commands are carried out by the starter, and a scheduler universe job runs without
  one. Nothing was queued.
fix:
  - 'Use `universe = local`, which also runs on the access point.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'does not work for scheduler universe jobs.'
  - 'Consider submitting this job using the local universe, instead'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
