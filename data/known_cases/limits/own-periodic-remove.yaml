id: own-periodic-remove
title: 'The job''s own periodic_remove expression removed it'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `periodic_remove` expression in the submit file became true, so HTCondor removed the job. It is usually a limit on
  run time, on restarts or on time spent held, and may have been added by a workflow tool or a site's submit defaults.
fix:
  - >-
    Compare the expression in the message with the job's values in `condor_history {job} -limit 1 -long`. If
    `LastJobStatus` is 5, it was held first: look up its `LastHoldReason`.
  - >-
    Raise the limit in `periodic_remove` (times are in seconds), or mend what made the job reach it.
  - >-
    `CRAB_TaskEndTime` is the end of a CRAB task's life, which the server sets: submit the unfinished work as a new
    task.
  - >-
    Resubmit, unless `LastJobStatus` is 4: that job had finished. A removed job cannot be released. It worked if the job
    ends with "Job terminated".
signatures:
  - 'The job attribute PeriodicRemove expression ''...'' evaluated to TRUE'
  - 'The job attribute PeriodicRemove expression'
  - 'Removed due to reached CRAB_TaskEndTime'
explains:
  - job-removed
  - job-evicted
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
  - title: 'CRABServer, DagmanCreator.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanCreator.py
