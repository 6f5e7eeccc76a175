id: collector-host-unresolvable
title: The central manager's name is not set or does not resolve
area: network
kind: cause
actor: admin
basis: reproduced
cause: >-
  The name in `CONDOR_HOST` or `COLLECTOR_HOST` cannot be turned into an address, so the collector is never contacted. It is misspelt,
  still a placeholder or unset, or DNS on this machine does not know it. A name given with `-pool`, or to Python's `Collector()`,
  fails with the same words, even those that name `COLLECTOR_HOST`.
fix:
  - >-
    If the command or script names a pool, check only that name, with `getent hosts`, and correct it there.
  - >-
    Run `condor_config_val -verbose CONDOR_HOST COLLECTOR_HOST`, then `getent hosts` on the name.
  - >-
    Set `CONDOR_HOST` to the central manager's full name in `/etc/condor/config.d/`, and correct any `COLLECTOR_HOST`
    that overrides it. Or repair DNS or `/etc/hosts`. In Python or a container, check that `CONDOR_CONFIG` points at the
    pool's configuration.
  - >-
    Restart HTCondor. On an execute node a restart evicts running jobs; those of an access point reconnect if it is back
    within their lease. It worked if `condor_status -any` lists the pool.
signatures:
  - 'Unable to resolve COLLECTOR_HOST (cm.example.org)'
  - 'Can''t resolve collector ...; skipping'
  - 'Can''t resolve nameless collector; skipping'
  - 'Collector information was not found in the configuration file'
  - 'ERROR: Unable to find collector info in configuration file!!!'
  - 'COLLECTOR address or hostname not specified in config file'
  - 'Unable to determine collector host.'
  - 'Unable to locate collector.'
  - 'Error: can''t find collector'
  - "Configuration file sets 'COLLECTOR_HOST=...'. This does not look like a valid host name with optional port"
explains:
  - collector-unreachable
  - host-name-unknown
sources:
  - title: HTCondor V8_8_17, daemon_list.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/daemon_list.cpp
  - title: HTCondor V6_8_4, daemon_list.C
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_daemon_client/daemon_list.C
  - title: HTCondor V8_8_17, daemon.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/daemon.cpp
  - title: HTCondor v25.13.2, collector.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/collector.cpp
  - title: HTCondor v25.13.2, condor_query.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_query.cpp
