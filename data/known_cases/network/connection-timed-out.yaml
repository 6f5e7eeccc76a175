id: connection-timed-out
title: 'Connecting timed out: a firewall drops the port, or the machine is down'
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The connection attempt got no answer at all, so the collector, schedd or startd at that address is unreachable. Usually a firewall
  or cloud security group drops TCP port 9618. Otherwise the machine is off, or the daemon advertises a private or outdated address
  that cannot be reached from here. A daemon so busy or stuck that its queue of new connections is full looks the same.
fix:
  - >-
    From the failing machine run `nc -vz -w 5 {ip} {port}`, and check that the address is the one you expect
    (`CONDOR_HOST` for a collector).
  - >-
    If it fails only at times, run `ss -ltn` on the target. Where the port's `Recv-Q` has reached its `Send-Q`, the
    queue is full: read that daemon's log for what keeps it busy.
  - >-
    Open TCP 9618 to the pool's machines on the target and on firewalls between. Pools without the shared port also need
    the range `LOWPORT` to `HIGHPORT`.
  - >-
    If the address is wrong, set `NETWORK_INTERFACE` on the target or, behind NAT, `CCB_ADDRESS = $(COLLECTOR_HOST)`,
    and restart HTCondor there. On an execute node a restart evicts running jobs; those of an access point reconnect if
    it is back within their lease.
  - >-
    It worked if the message stops.
signatures:
  - 'attempt to connect to <192.0.2.7:9618> failed: timed out after 20 seconds'
  - 'attempt to connect to <192.0.2.7:9618> failed: Connection timed out (connect errno = 110)'
  - 'attempt to connect to <192.0.2.7:9618> failed: connect errno = 10060'
  - 'Can''t connect to <192.0.2.7:9618>:0, errno = 110'
  - 'Can''t connect to <192.0.2.7:9618>:0, errno = 10060'
  - 'attempt to connect to <192.0.2.7:9618> failed: Operation timed out (connect errno = 60)'
explains:
  - connection-failed
  - collector-unreachable
  - schedd-unreachable
  - startd-unreachable
sources:
  - title: HTCondor V8_8_17, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/sock.cpp
  - title: HTCondor v25.13.2, networking.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
  - title: 'HTCondor V6_6_6, sock.C'
    url: https://github.com/htcondor/htcondor/blob/V6_6_6/src/condor_io/sock.C
