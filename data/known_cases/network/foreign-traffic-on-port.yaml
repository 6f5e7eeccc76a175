id: foreign-traffic-on-port
title: Bytes arrived that are not HTCondor's protocol
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The daemon received bytes that are not an HTCondor message, and dropped the connection. Usually it is a security
  scanner, a health check or a web client. Between your own machines, suspect a proxy, a wrong port, or two sides out of
  step after an earlier error.
fix:
  - >-
    Find the sender's address in the `Can't receive command request from` line that follows. If there is none, the
    connection was already in use: look for an earlier error in both sides' logs.
  - >-
    For a scanner nothing is needed; a firewall rule that limits port 9618 to the pool stops the noise.
  - >-
    For a pool machine, check the port in `COLLECTOR_HOST` and remove any HTTP proxy or load balancer in between. It
    worked if the lines stop.
signatures:
  - 'IO: Incoming packet header unrecognized'
  - 'IO: Incoming packet is larger than 1MB limit'
  - 'IO: Incoming packet is too big'
  - 'IO: Incoming packet improperly sized'
explains:
  - connection-lost
sources:
  - title: HTCondor v25.13.2, reli_sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: HTCondor V7_4_2, reli_sock.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_io/reli_sock.cpp
  - title: 'HTCondor v25.13.2, daemon_command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_command.cpp
