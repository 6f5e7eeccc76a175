id: crab-scheduler-unavailable
title: 'CRAB''s server could not submit or kill the task at an HTCondor schedd'
area: sites
kind: symptom
actor: submitter
basis: inferred
cause: >-
  The schedd that CRAB chose did not answer, or each attempt to submit to it ended in an error. This is mostly brief,
  but the task itself can cause such an error.
fix:
  - >-
    Later, repeat `crab kill`, or `crab submit` with a new `requestName`. If it lasts, send the task name to CRAB's
    support. It worked if `crab status` shows jobs or, after `crab kill`, none left running.
signatures:
  - 'The CRAB server backend was not able to submit the jobs to the Grid schedulers'
  - 'The CRAB server backend was not able to contact the Grid scheduler'
sources:
  - title: 'CRABServer, DagmanSubmitter.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanSubmitter.py
