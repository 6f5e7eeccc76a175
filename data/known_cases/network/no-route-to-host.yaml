id: no-route-to-host
title: 'No route to host: a firewall rejects the port, or the machine is unreachable'
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The network reported that this address cannot be reached. On Linux this is very often the target's own firewall
  (firewalld or iptables) rejecting port 9618. Otherwise the machine is down, or this side has no route to its network
  or IP version.
fix:
  - >-
    Run `ping {ip}`. If it answers and `nc -vz {ip} {port}` still finds no route, a firewall is the cause: open that TCP
    port to the pool's machines, first on the target.
  - >-
    If `ping` fails, check this side's route with `ip route get {ip}`, that the machine is up, and that the address is
    right (`CONDOR_HOST` for a collector). A firewall may reject `ping` too. If the target advertises the wrong one of
    its addresses, set `NETWORK_INTERFACE` and restart HTCondor there. On an execute node this evicts running jobs.
  - >-
    It worked if `nc -vz <the right address> {port}` connects and the message stops.
signatures:
  - 'attempt to connect to <192.0.2.7:9618> failed: No route to host (connect errno = 113)'
  - 'attempt to connect to <192.0.2.7:9618> failed: Network is unreachable (connect errno = 101)'
  - 'attempt to connect to <192.0.2.7:9618> failed: connect errno = 10065'
  - 'Can''t connect to <192.0.2.7:9618>:0, errno = 113'
explains:
  - connection-failed
  - collector-unreachable
  - schedd-unreachable
  - startd-unreachable
sources:
  - title: HTCondor V8_8_17, sock.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/sock.cpp
  - title: HTCondor V6_6_6, sock.C
    url: https://github.com/htcondor/htcondor/blob/V6_6_6/src/condor_io/sock.C
  - title: HTCondor v25.13.2, networking.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
