id: gridmanager-log-unwritable
title: 'The gridmanager cannot write its log, so no grid job starts'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The gridmanager exits at once when it cannot open the file in `GRIDMANAGER_LOG`, and all grid universe jobs stay idle. The
  directory does not exist or is full, or the file belongs to another account.
fix:
  - >-
    Run `condor_config_val GRIDMANAGER_LOG`, and check the free space in that directory. Each job owner has a file of
    their own there, whose name ends in theirs.
  - 'Make the directory and any existing log file writable by the condor account.'
  - 'Run `condor_reschedule`. It worked if the log grows and jobs get a `GridJobId`.'
signatures:
  - 'The gridmanager had a problem writing its log'
  - 'The condor_gridmanager had an error writing its log file'
  - 'Unable to launch grid universe jobs'
sources:
  - title: 'HTCondor v25.13.2, grid_universe.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/grid_universe.cpp
