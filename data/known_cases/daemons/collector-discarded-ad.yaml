id: collector-discarded-ad
title: The collector discarded an ad that was incomplete or malformed
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  An update lacked what the collector needs to file it, normally Name and MyAddress, or could not be read. It usually
  comes from a hand-written ad sent with condor_advertise, a daemon of a very different version, or an update cut short
  on the way. The sender is then missing from condor_status.
fix:
  - Set `COLLECTOR_DEBUG = D_COMMAND` and run `condor_reconfig` on the central manager to see who sends it.
  - Give a hand-written ad `MyType`, `Name` and `MyAddress`. For a daemon, set `UPDATE_COLLECTOR_WITH_TCP = True` or upgrade it.
  - It worked if `condor_status -any` lists the ad.
signatures:
  - 'Could not make hashkey --- ignoring ad'
  - 'Received malformed ad from command (...). Ignoring.'
sources:
  - title: 'HTCondor v25.13.2, collector_engine.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector_engine.cpp
  - title: 'HTCondor v25.13.2, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector.cpp
