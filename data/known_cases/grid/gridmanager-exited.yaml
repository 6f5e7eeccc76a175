id: gridmanager-exited
title: The gridmanager stopped on a fatal error
area: grid
kind: symptom
actor: admin
basis: reproduced
cause: >-
  The gridmanager, which runs a user's grid universe jobs, exited with code 4: it logged a fatal ERROR in its own log,
  or could not open that log. This line does not say which. The schedd starts a new one after a delay, and the jobs wait
  until then.
fix:
  - >-
    On the same machine, read the last `ERROR` in that user's log, by default `GridmanagerLog.<user>` in
    `condor_config_val LOG` (`condor_ce_config_val` on a CE), and look that message up.
  - >-
    If that log is missing or has nothing new, make its directory and the file writable by the condor account. Then run
    `condor_reschedule`. It worked if the SchedLog reports no more such exits and the jobs get a `GridJobId`.
signatures:
  - 'condor_gridmanager (PID 4711, ...) exited with return code 4'
sources:
  - title: 'HTCondor v25.13.2, grid_universe.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/grid_universe.cpp
