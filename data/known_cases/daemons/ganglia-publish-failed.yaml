id: ganglia-publish-failed
title: The gangliad cannot publish its metrics
area: daemons
kind: cause
actor: admin
basis: inferred
cause: >-
  condor_gangliad runs gmetric, or the command in GANGLIA_GMETRIC, for each metric, and that command, or the Ganglia
  library that it uses in its place, failed. Usually it is not installed, cannot read its configuration or reach gmond,
  or is a replacement script that rejects an option. Only the monitoring graphs are affected.
fix:
  - >-
    If only `gmetric -h` failed and "Will use libganglia" follows, do nothing: that was a test at start-up, and the
    library is used instead.
  - >-
    Otherwise run the command from any `Failed to execute` line of the GangliadLog by hand, and read its error. If the
    library is in use, check that the file in `GANGLIA_CONFIG` has a `udp_send_channel` that leads to a running gmond;
    if only some metrics fail, check their values and types.
  - >-
    Install Ganglia's tools or correct `GANGLIA_GMETRIC` and `GANGLIA_CONFIG`. If a script such as condor_ce_metric
    rejects an option, update its package. If you do not use Ganglia, take GANGLIAD out of `DAEMON_LIST`.
  - >-
    Run `condor_reconfig`, then `condor_on` if the gangliad has exited. It worked if the errors stop and the graphs
    fill.
signatures:
  - 'Failed to execute ... --conf /etc/ganglia/gmond.conf --group'
  - 'Failed to configure ganglia library'
  - 'Failed to execute /usr/bin/gmetric -h: No such file or directory'
  - 'Neither gmetric nor libganglia were successfully initialized'
  - 'Cannot open Ganglia configuration file GANGLIA_CONFIG='
  - 'Failed to execute /usr/bin/gmetric -h: Permission denied'
relayed_signatures:
  - 'Failed to publish metric'
explains:
  - daemon-fatal-error
  - daemon-exited
sources:
  - title: 'Ganglia, libgmond.c'
    url: https://github.com/ganglia/monitor-core/blob/master/lib/libgmond.c
  - title: 'HTCondor v25.13.2, gangliad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/gangliad/gangliad.cpp
  - title: 'OSG documentation, release-3-3-10.md'
    url: https://github.com/osg-htc/docs/blob/b4c5729713/archive/release/3.3/release-3-3-10.md
  - title: 'HTCondor v25.13.2, ganglia_interaction.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/gangliad/ganglia_interaction.cpp
