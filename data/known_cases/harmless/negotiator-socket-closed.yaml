id: negotiator-socket-closed
title: 'The negotiator closed its cached connection to the schedd'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The negotiator keeps its connection to a schedd open between cycles, and drops it on a reconfig or restart or when its cache
  is full. The schedd notices the close, and the next cycle opens a new connection.
fix:
  - 'Do nothing if "Negotiating for" lines keep appearing in the SchedLog.'
signatures:
  - 'Socket activated, but could not read command'
  - 'Negotiator probably invalidated cached socket'
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_schedd.V6/schedd.cpp
