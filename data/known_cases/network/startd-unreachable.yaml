id: startd-unreachable
title: An execute node's startd cannot be reached
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The connection to the node's startd failed. With `REQUEST_CLAIM`, a match is dropped and the job stays idle. Usually a
  firewall on the node blocks port 9618, the node is behind NAT or advertises a loopback or private address, or it has
  gone down and its ad is still in the collector.
fix:
  - >-
    See the address with `condor_status <node> -af MyAddress`, and test it from the machine that logged the error with
    `nc -vz <IP address> <port>`.
  - >-
    If HTCondor is down on the node, start it. Otherwise open the port, or set `NETWORK_INTERFACE` there to a reachable
    address. Behind NAT, set `CCB_ADDRESS = $(COLLECTOR_HOST)`.
  - >-
    If you changed a setting, restart HTCondor on the node, which evicts its running jobs. It worked if jobs start
    there.
signatures:
  - 'Failed to send REQUEST_CLAIM to startd ... SECMAN:2003:TCP connection to'
  - 'SECMAN:2003:TCP connection to startd ... failed'
  - 'Failed to connect to startd (<192.0.2.7:9618>)'
explains:
  - connection-failed
  - match-timed-out
  - job-requeued
sources:
  - title: HTCondor V8_8_17, dc_message.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/dc_message.cpp
  - title: HTCondor V8_8_17, dc_startd.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/dc_startd.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor v25.13.2, networking.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
