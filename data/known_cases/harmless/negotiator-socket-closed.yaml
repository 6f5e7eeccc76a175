id: negotiator-socket-closed
title: 'The negotiator closed its cached connection to the schedd'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The negotiator keeps its connection to a schedd open between cycles. It drops it on a restart, after an error or
  timeout, or when its cache is full, and opens another when needed.
fix:
  - 'Do nothing if jobs keep starting. Otherwise check that the negotiator runs, and read its NegotiatorLog.'
signatures:
  - 'Socket activated, but could not read command'
  - 'Negotiator probably invalidated cached socket'
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_schedd.V6/schedd.cpp
