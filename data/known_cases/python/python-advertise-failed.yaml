id: python-advertise-failed
title: 'Collector.advertise() could not send its ads'
area: python
kind: cause
actor: either
basis: inferred
cause: >-
  The bindings could not deliver an ad to the collector. The collector is down or unreachable, authentication failed, or
  this identity is not authorized to advertise.
fix:
  - >-
    Check that `condor_status -pool <collector>` answers, and call `htcondor.enable_debug()` to see which step fails.
  - >-
    If authentication failed, get a credential that the pool accepts. For PERMISSION DENIED in the CollectorLog, the
    admin must grant the access level named there.
  - >-
    It worked if `condor_status -any -pool <collector>` lists the ad.
signatures:
  - 'Failed to advertise to collector'
sources:
  - title: 'HTCondor v23.9.6, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/collector.cpp
