id: loopback-only-pool
title: 'HTCondor gives a loopback address as its own'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  The daemon's address is 127.0.0.1 or ::1, which other machines cannot use. That is fine in a single-machine pool.
  Otherwise, usually `NETWORK_INTERFACE` or `/etc/hosts` points at loopback, or the network was not up at start.
fix:
  - 'Do nothing for a single-machine pool.'
  - >-
    Otherwise run `condor_config_val -v NETWORK_INTERFACE`, set it to the machine's real address, check that
    `/etc/hosts` does not map the host name to loopback, and restart HTCondor, which evicts running jobs.
signatures:
  - 'WARNING: Condor is running on a loopback address'
  - 'WARNING: Condor is running on the loopback address (127.0.0.1)'
sources:
  - title: 'HTCondor v25.13.2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_core.cpp
  - title: 'HTCondor V7_4_2, daemon_core.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_daemon_core.V6/daemon_core.cpp
