id: gahp-exited
title: 'The gridmanager''s GAHP helper died or stopped answering'
area: grid
kind: symptom
actor: admin
basis: inferred
cause: >-
  The helper that talks to the remote system exited or hung, and the gridmanager usually exits with it; the schedd
  starts a new one after a delay. For a remote cluster, status 255 means that the SSH connection failed or dropped. The
  helper's last output may say why.
fix:
  - >-
    Set `GRIDMANAGER_DEBUG = D_FULLDEBUG`, and read the `GAHP[...]` lines before the next exit in the GridmanagerLog on
    the submitting machine or CE. Some helpers have their own log: `C_GAHP_LOG`, `ARC_GAHP_LOG`, `EC2_GAHP_LOG`.
  - >-
    If the helper is only slow, check the load on the remote side, and raise `GRIDMANAGER_GAHP_RESPONSE_TIMEOUT`.
  - >-
    Release any job that was held for it. It worked if the gridmanager stays up.
signatures:
  - 'Gahp Server (pid=4711) exited with status ... unexpectedly'
  - 'Gahp Server (pid=4711) died due to signal ... unexpectedly'
  - 'Gahp Server (pid=4711) unresponsive for 20 seconds'
  - 'Gahp Server (pid=4711) died due to signal 11 (Segmentation fault) unexpectedly'
  - 'Failed to provide GAHP with token'
  - 'GAHP: Failed to update GAHP with token from file'
explains:
  - daemon-fatal-error
  - gridmanager-exited
  - grid-job-failed
  - job-held
sources:
  - title: 'HTCondor v25.13.2, io_loop.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_c-gahp/io_loop.cpp
  - title: 'HTCondor v25.13.2, gahp-client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_gridmanager/gahp-client.cpp
  - title: 'HTCondor v25.13.2, grid_universe.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/grid_universe.cpp
  - title: 'HTCondor V8_8_17, grid_universe.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/grid_universe.cpp
