id: collector-housekeeping
title: 'The collector dropped an ad that was no longer being updated'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The collector removes an ad when its daemon withdraws it, or has not refreshed it within `CLASSAD_LIFETIME` (15 minutes by
  default). This is normal for dynamic slots, glideins, submitters without jobs and machines that were switched off.
fix:
  - >-
    Do nothing, unless the ad's daemon should be up. Then read its log and its machine's MasterLog for failed updates.
signatures:
  - '**** Removing stale ad:'
  - '**** Removing invalidated ad:'
sources:
  - title: 'HTCondor v25.13.2, collector_engine.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector_engine.cpp
