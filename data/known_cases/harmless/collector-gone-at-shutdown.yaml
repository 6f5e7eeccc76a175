id: collector-gone-at-shutdown
title: 'A daemon could not reach the collector, which is normal during a shutdown'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  When a machine that runs a collector shuts HTCondor down, the collector often exits first. The last update of another
  daemon then fails, and that daemon still exits normally.
fix:
  - 'Do nothing if these lines appear only while HTCondor is shutting down.'
  - >-
    Otherwise, or if the collector's machine was not being stopped, check the collector with `condor_status`.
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
  - |-
    Got SIGTERM. Performing graceful shutdown.
    Socket closed when trying to write 1000 bytes to collector
    EXITING WITH STATUS 0
  - |-
    Got SIGTERM. Performing graceful shutdown.
    Failed to send update to collector 192.0.2.1.
    EXITING WITH STATUS 0
  - |-
    SECMAN:2007:Failed to read resume session response classad from server
    Failed to send update to collector 192.0.2.1.
    (condor_NEGOTIATOR) pid 4711 EXITING WITH STATUS 0
  - |-
    FAILED to get number of expressions.
    Failed to send update to collector 192.0.2.1.
    EXITING WITH STATUS 0
  - |-
    SharedPortServer: server was busy, failed to connect collector as requested by ... Connection refused (111)
    Got SIGTERM. Performing graceful shutdown.
  - |-
    FAILED to get number of expressions.
    Failed to send update to collector 192.0.2.1.
    All shadows are gone, exiting.
explains:
  - connection-lost
  - collector-update-failed
  - daemon-not-answering
  - shared-port-target-missing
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
  - title: 'HTCondor v23.9.6, shared_port_client.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_io/shared_port_client.cpp
  - title: 'HTCondor v23.9.6, classad_oldnew.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_utils/classad_oldnew.cpp
  - title: 'HTCondor v25.13.2, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
