id: crab-dataset-not-on-disk
title: 'The CRAB task''s input is not on disk'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Some blocks of the dataset are only on tape. CRAB asks for a disk copy itself, unless that would exceed your recall
  quota: then it refuses the task.
fix:
  - >-
    If the message says "Will request", wait for the recall. If it says that a recall is not possible, submit again
    under a new `General.requestName` when your other recalls have ended. It worked if the task gets jobs.
signatures:
  - 'Task could not be submitted because not all blocks of dataset ... are on DISK'
  - 'Task could not be submitted because blocks specified in ''Data.inputBlocks'' are not on disk'
sources:
  - title: 'CRABServer, DBSDataDiscovery.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DBSDataDiscovery.py
