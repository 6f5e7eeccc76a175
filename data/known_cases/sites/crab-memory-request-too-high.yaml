id: crab-memory-request-too-high
title: 'The CRAB task asks for more memory than CMS allows'
area: sites
kind: cause
actor: submitter
basis: inferred
cause: >-
  CMS's pilots offer a fixed amount of memory for each core. A task over the maximum is refused, and one over the
  guaranteed amount may stay idle.
fix:
  - >-
    Lower `JobType.maxMemoryMB`, or raise `JobType.numCores` if the program uses threads, and submit under a new
    `General.requestName`. A task that was only warned has been submitted: leave it if its jobs run, else `crab kill` it
    first. For `crab resubmit`, lower `--maxmemory`. It worked if the jobs run.
signatures:
  - 'Task requests 9000 MB of memory, above the allowed maximum of'
  - 'Task requests 4000 MB of memory, but only 2500 are guaranteed to be available'
sources:
  - title: 'CRABServer, DagmanSubmitter.py'
    url: https://github.com/dmwm/CRABServer/blob/419cd950e9/src/python/TaskWorker/Actions/DagmanSubmitter.py
