id: collector-gone-at-shutdown
title: 'The schedd''s last update failed because the collector had already stopped'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  When a machine that runs both daemons shuts HTCondor down, the collector often exits first. The schedd's farewell update then
  meets a closed connection. The schedd still saves its queue and exits with status 0.
fix:
  - 'Do nothing if these lines appear only between "Cleaning job queue" and the exit.'
signatures:
  - |-
    Cleaning job queue
    condor_write(): Socket closed when trying to write 1000 bytes to collector
    Buf::write(): condor_write() failed
  - |-
    Buf::write(): condor_write() failed
    All shadows are gone, exiting.
  - |-
    Failed to send update to collector
    All shadows are gone, exiting.
  - |-
    SECMAN:2007:Failed to read resume session response classad from server
    Failed to send update to collector
    All shadows are gone, exiting.
explains:
  - connection-lost
  - collector-update-failed
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, masterDaemon.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/masterDaemon.cpp
  - title: 'HTCondor v25.13.2, condor_rw.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_rw.cpp
  - title: 'HTCondor v25.13.2, buffers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/buffers.cpp
  - title: 'HTCondor v23.9.6, condor_secman.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_io/condor_secman.cpp
  - title: 'HTCondor v23.9.6, dc_collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_daemon_client/dc_collector.cpp
