id: collector-discarded-ad
title: The collector discarded an ad that lacks a name or address
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  An update lacked the attributes under which the collector files it: Name, and for most daemons MyAddress. It nearly
  always comes from a hand-written ad sent with condor_advertise or from a script, or from one sent with the update
  command of another kind of ad. The ad is then missing from condor_status. After "not followed by ClassAd", the ad
  could not be read at all, as on a timeout.
fix:
  - >-
    Read the lines just before this one in the CollectorLog, which may name the missing attribute. To see who sends the
    ad, set `COLLECTOR_DEBUG = D_COMMAND` and run `condor_reconfig` on the central manager.
  - >-
    After a timeout, check the sender's load and network. Give a hand-written ad `MyType`, `Name` and `MyAddress`, and
    send it with the command for its kind, such as `UPDATE_AD_GENERIC`.
  - >-
    It worked if `condor_status -any` lists the ad.
signatures:
  - 'Could not make hashkey --- ignoring ad'
  - 'Received malformed ad from command (...). Ignoring.'
sources:
  - title: 'HTCondor v25.13.2, collector_engine.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector_engine.cpp
  - title: 'HTCondor v25.13.2, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector.cpp
