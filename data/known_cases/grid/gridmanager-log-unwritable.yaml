id: gridmanager-log-unwritable
title: 'The gridmanager cannot write its log, so no grid job starts'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The gridmanager exits when it cannot write to the file in `GRIDMANAGER_LOG`, and its grid universe jobs wait. The disk
  is full, or the condor account may not write to the file or its directory.
fix:
  - >-
    Run `condor_config_val GRIDMANAGER_LOG`, and check the free space in that directory. Each job owner has a file of
    their own there, whose name ends in theirs.
  - 'Free space if it is short, and make the directory and the log files writable by the condor account.'
  - 'Run `condor_reschedule`. It worked if the log grows and jobs get a `GridJobId`.'
signatures:
  - 'The gridmanager had a problem writing its log'
  - 'The condor_gridmanager had an error writing its log file'
  - 'Unable to launch grid universe jobs'
sources:
  - title: 'HTCondor v25.13.2, grid_universe.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/grid_universe.cpp
