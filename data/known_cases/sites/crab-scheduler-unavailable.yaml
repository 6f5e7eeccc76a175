id: crab-scheduler-unavailable
title: 'CRAB''s server could not reach its HTCondor schedd'
area: sites
kind: symptom
actor: submitter
basis: documented
cause: >-
  The task is sound, but the schedd that CRAB chose did not answer or did not take it. This is mostly brief.
fix:
  - >-
    Try again later. If it lasts, send the task name to CRAB's support. It worked if `crab status` shows jobs.
signatures:
  - 'The CRAB server backend was not able to submit the jobs to the Grid schedulers'
  - 'The CRAB server backend was not able to contact the Grid scheduler'
sources:
  - title: 'CRABServer, DagmanSubmitter.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanSubmitter.py
