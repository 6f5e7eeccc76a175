id: collector-unreachable
title: The collector on the central manager cannot be reached
area: network
kind: cause
actor: either
basis: reproduced
cause: >-
  The tool or daemon could not talk to the pool's collector. Usually HTCondor is not running on the central manager,
  `CONDOR_HOST` or `COLLECTOR_HOST` names the wrong host or port, or a firewall blocks port 9618. An overloaded
  collector, a failed authentication or a denial can look the same. With `condor_status -direct`, check the daemon that
  "Failed to contact" names instead.
fix:
  - >-
    Check the name with `condor_config_val COLLECTOR_HOST` (for another pool, in `-pool` or `FLOCK_TO`), and the port
    with `nc -vz <central manager> 9618`.
  - >-
    Ask the admin to check on the central manager that the service runs (`systemctl status condor`), that `DAEMON_LIST`
    includes `COLLECTOR`, and what the MasterLog and CollectorLog say.
  - >-
    If it runs, the admin should open TCP 9618 to the pool and check that `NETWORK_INTERFACE` is not a loopback address.
  - >-
    If the CollectorLog shows a failed authentication, mend that. For `PERMISSION DENIED`, add the client to the
    `ALLOW_` list of the level named, and run `condor_reconfig` there.
  - >-
    It worked if the failed command answers, or the message stops.
signatures:
  - 'Error: Couldn''t contact the condor_collector on'
  - 'Extra Info: the condor_collector is a process that runs on the central manager'
  - 'The condor_collector might not be running, it might be refusing to communicate with you'
  - |-
    Error: communication error
    CEDAR:6001:Failed to connect to <192.0.2.1:9618>
  - 'SECMAN:2003:TCP connection to collector cm.example.org failed'
  - 'Failed communication with collector.'
  - 'Couldn''t fetch ads: communication error'
  - 'ERROR: can''t connect to local collector'
  - 'If you are the system administrator, check that the condor_collector is running on'
explains:
  - connection-failed
  - connection-lost
  - collector-update-failed
  - schedd-not-found
  - daemon-not-located
sources:
  - title: HTCondor V8_8_17, error_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/error_utils.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V8_8_17, daemon.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/daemon.cpp
  - title: HTCondor v25.13.2, collector.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/collector.cpp
  - title: HTCondor V8_8_17, collector.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/collector.cpp
  - title: HTCondor V8_8_17, matchmaker.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_negotiator.V6/matchmaker.cpp
  - title: HTCondor v25.13.2, condor_query.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_query.cpp
  - title: HTCondor v25.13.2, tool.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/tool.cpp
  - title: GlideinWMS frontend troubleshooting
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/frontend/troubleshooting.html
