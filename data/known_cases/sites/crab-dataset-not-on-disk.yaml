id: crab-dataset-not-on-disk
title: 'The CRAB task''s input is not on disk'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  Some blocks of the dataset are only on tape, so no site can run the jobs.
fix:
  - >-
    Ask for a disk copy with a Rucio rule, or wait for the recall if `crab status` shows one. It worked if the task gets
    jobs.
signatures:
  - 'Task could not be submitted because not all blocks of dataset ... are on DISK'
  - 'Task could not be submitted because blocks specified in ''Data.inputBlocks'' are not on disk'
sources:
  - title: 'CRABServer, DBSDataDiscovery.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DBSDataDiscovery.py
