id: optional-collector-unreachable
title: 'The collector cannot forward ads to a second collector'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The collector forwards ads to `CONDOR_VIEW_HOST`, and old versions sent a summary to the HTCondor developers. That
  second collector is unreachable, or refuses this one. Jobs need it only where it is the pool's main collector, as in
  glideinWMS.
fix:
  - 'Start that collector; if it is running, read its CollectorLog for a refusal.'
  - 'If `CONDOR_VIEW_HOST` is wrong, correct or unset it and run `condor_reconfig`.'
  - 'On 8.x and earlier, `CONDOR_DEVELOPERS_COLLECTOR = NONE` stops the report to condor.cs.wisc.edu.'
signatures:
  - 'Can''t send command ... to View Collector'
  - 'Can''t forward classad to View Collector'
  - 'Trying to forward ad on, but no connection to View Collector'
  - 'Can''t send UPDATE_COLLECTOR_AD to collector (condor.cs.wisc.edu): Failed to send UDP update command to collector'
sources:
  - title: 'glideinWMS, 01_gwms_collectors.config'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/install/templates/01_gwms_collectors.config
  - title: 'HTCondor v25.13.2, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_collector.V6/collector.cpp
  - title: 'HTCondor V8_4_12, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_collector.V6/collector.cpp
  - title: 'HTCondor V7_4_2, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_collector.V6/collector.cpp
  - title: 'HTCondor V8_4_12, dc_collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_daemon_client/dc_collector.cpp
