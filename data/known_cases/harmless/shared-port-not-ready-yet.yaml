id: shared-port-not-ready-yet
title: 'The address file of the shared port daemon is not there yet'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  At start-up the master looks for the address file of `condor_shared_port` before starting that daemon. It normally
  finds the file a moment later.
fix:
  - 'Do nothing if it appears only at start-up.'
  - >-
    If it returns every minute, in any daemon's log, the line before the retry says what is wrong with the file. If it
    is missing, read the SharedPortLog.
signatures:
  - 'SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory'
  - 'SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.'
sources:
  - title: 'HTCondor v25.13.2, shared_port_endpoint.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/shared_port_endpoint.cpp
