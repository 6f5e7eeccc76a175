id: shared-port-not-ready-yet
title: 'The master looked for the shared port daemon before starting it'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  At start-up the master looks for the address file of `condor_shared_port`, which it has not started yet. It finds the file a
  moment later.
fix:
  - 'Do nothing if "Found ... shared_port_ad" follows in the MasterLog.'
  - 'If it returns every minute, in any daemon''s log, the line before the retry says what is wrong with the file. If it is missing, read the SharedPortLog.'
signatures:
  - 'SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory'
  - 'SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.'
sources:
  - title: 'HTCondor v25.13.2, shared_port_endpoint.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/shared_port_endpoint.cpp
