id: collector-update-failed
title: A daemon could not send its ad to the collector
area: network
kind: symptom
actor: admin
basis: inferred
cause: >-
  The daemon failed to update the collector, so its machine drops out of `condor_status` if this goes on. The reason is on the
  lines just before: a refused or timed-out connection, failed authentication, or a denial. One failure while the central manager
  restarts does no harm, and running jobs are not affected.
fix:
  - >-
    Read the few lines before this one, then the CollectorLog on the central manager for the same time.
  - >-
    `will try to get a token request` means that the collector was reached and did not accept the daemon. Give the
    machine a token, or approve its request with `condor_token_request_approve` on the central manager.
  - >-
    Check `condor_config_val COLLECTOR_HOST` on this machine, and that `condor_status` works from it. If a schedd failed
    to update a pool in `FLOCK_TO`, only flocking there is affected: check that pool instead.
  - >-
    It worked if the message stops and the machine shows in `condor_status -any`.
signatures:
  - 'Failed to start non-blocking update to <192.0.2.1:9618>'
  - 'Failed to send non-blocking update to <192.0.2.1:9618>'
  - 'Failed to send TCP update command to collector'
  - 'Failed to send UDP update command to collector'
  - 'Error sending update to collector(s)'
  - 'Can''t send UPDATE_MASTER_AD to collector'
  - 'Failed to send EOM to collector'
  - 'Collector update failed; will try to get a token request for trust domain'
explains:
  - connection-failed
  - connection-lost
sources:
  - title: HTCondor V8_8_17, dc_collector.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/dc_collector.cpp
  - title: HTCondor V8_8_17, Resource.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/Resource.cpp
  - title: HTCondor V6_8_4, daemon.C
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_master.V6/daemon.C
  - title: HTCondor v25.13.2, daemon_core_main.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core_main.cpp
