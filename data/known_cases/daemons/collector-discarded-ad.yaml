id: collector-discarded-ad
title: The collector discarded an ad that it could not read, or that lacks a name or address
area: daemons
kind: cause
actor: admin
basis: reproduced
cause: >-
  The collector dropped one update, so that ad is missing from condor_status or out of date. After "not followed by
  ClassAd", the update could not be read, as on a timeout; a daemon sends its next one by itself. After "Could not make
  hashkey", the ad lacks what the collector files it under: Name, and for a schedd or submitter also MyAddress. That is
  usually a hand-written ad, or one sent with the update command of another kind of ad.
fix:
  - >-
    Read the lines just before this one in the CollectorLog, which may name the missing attribute. To see who sends the
    ad, set `COLLECTOR_DEBUG = D_COMMAND` and run `condor_reconfig` on the central manager.
  - >-
    If timeouts recur, check the sender's load and network. Give a hand-written ad `MyType`, `Name` and `MyAddress`, and
    send it with the command for its kind, such as `UPDATE_AD_GENERIC`.
  - >-
    It worked if the message stops and `condor_status -any` lists the ad.
signatures:
  - 'Could not make hashkey --- ignoring ad'
  - 'Received malformed ad from command (...). Ignoring.'
sources:
  - title: 'HTCondor v25.13.2, collector_engine.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector_engine.cpp
  - title: 'HTCondor v25.13.2, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector.cpp
  - title: 'HTCondor v25.13.2, hashkey.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/hashkey.cpp
