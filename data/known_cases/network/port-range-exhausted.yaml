id: port-range-exhausted
title: The range from LOWPORT to HIGHPORT is used up or invalid
area: network
kind: cause
actor: admin
basis: reproduced
cause: >-
  Every port in the configured range is taken, so the connection or daemon fails. Without the shared port an access
  point needs about five ports for each running job, so a small range runs out as the pool grows, and ports below 1024
  need root. A range that lacks its upper end or is reversed is ignored instead: HTCondor then uses any port, which a
  firewall may block.
fix:
  - >-
    See the range with `condor_config_val -dump PORT`, and the ports in use with `ss -tan`.
  - >-
    If the ports are free, every bind failed for another reason: add `D_NETWORK` to that daemon's debug setting to see
    it, and check that `NETWORK_INTERFACE` is an address of this machine.
  - >-
    Set both `LOWPORT` and a higher `HIGHPORT` (or the `IN_` and `OUT_` pairs) far enough apart, and widen the firewall
    rule. Better, remove the range and leave `USE_SHARED_PORT` at its default, `True`, which needs only 9618 open.
  - >-
    Restart HTCondor. On an execute node a restart evicts running jobs; those of an access point reconnect if it is back
    within their lease. It worked if the message stops under full load.
signatures:
  - 'Sock::bindWithin - failed to bind any port within (9600 ~ 9700)'
  - 'get_port_range - ERROR: invalid port range'
  - 'get_port_range - ERROR: LOWPORT defined but no HIGHPORT'
explains:
  - command-socket-bind-failed
  - connection-failed
  - shadow-exception
sources:
  - title: HTCondor v25.13.2, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/sock.cpp
  - title: HTCondor v25.13.2, get_port_range.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/get_port_range.cpp
  - title: HTCondor v25.13.2, networking.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
