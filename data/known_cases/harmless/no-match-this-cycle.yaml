id: no-match-this-cycle
title: '"Rejected ... no match found" is routine in the logs of a busy pool'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The negotiator found no slot that it could give this job at that moment, and tries again in the next cycle. That is
  normal in a full pool, and a lead only if the job never runs.
fix:
  - 'Do nothing if the jobs start in time.'
  - 'If this one stays idle, run `condor-kb why {job}` on its access point to see whether any slot could ever match it.'
signatures:
  - 'Rejected 12.0 ada@example.org <192.0.2.2:9618>: no match found'
  - 'Job 12.0 (delivered=0) rejected: no match found'
sources:
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, schedd_negotiate.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd_negotiate.cpp
