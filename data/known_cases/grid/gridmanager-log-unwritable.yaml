id: gridmanager-log-unwritable
title: 'The gridmanager cannot write its log, so no grid job starts'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The gridmanager exits when it cannot write its log or use that log's lock file, and its jobs wait. Usually the disk is
  full, or the condor account may not write to the file or its directory.
fix:
  - >-
    Run `condor_config_val GRIDMANAGER_LOG GRIDMANAGER_LOCK` (`condor_ce_config_val` on a CE). Each job owner's log ends
    in their name.
  - 'Free space there if it is short, and make both directories and those files writable by the condor account.'
  - >-
    Run `condor_reschedule`, or on a CE wait for the schedd to retry. It worked if the log grows and jobs get a
    `GridJobId`.
signatures:
  - 'The gridmanager had a problem writing its log'
  - 'The condor_gridmanager had an error writing its log file'
  - 'Unable to launch grid universe jobs'
sources:
  - title: 'HTCondor v25.13.2, grid_universe.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/grid_universe.cpp
