id: ccb-both-sides-private
title: Both sides are on private networks, which plain CCB cannot join
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  CCB works by having the hidden side connect back, so the client must be reachable. Here both sides use CCB and share
  no private network name, though they may really be on one network. From 25.12 the broker can relay such a connection
  ("streaming"), but here the broker or client is older, or streaming is off. The client then tries a plain connection
  back, so the warning does no harm if jobs start. A tool that cannot accept a connection back
  (`TOOLS_ASSUME_FIREWALLS`) also asks for streaming, and fails without it.
fix:
  - >-
    If they share a network, set the same `PRIVATE_NETWORK_NAME` on both.
  - >-
    Or run 25.12 or later on the broker (normally the collector) and on the side that connects, and leave
    `CCB_SERVER_STREAMING` and `CCB_CLIENT_STREAMING` at their default, `True`.
  - >-
    Otherwise give the access point a reachable address (`TCP_FORWARDING_HOST` with port 9618 forwarded), and remove its
    `CCB_ADDRESS`.
  - >-
    Restart HTCondor where you changed it. On an execute node a restart evicts running jobs; those of an access point
    reconnect if it is back within their lease. It worked if the warning stops and jobs start.
signatures:
  - 'via CCB, but this appears to be a connection from one private network to another'
  - 'does not support CCB streaming mode, which is required to reach'
explains:
  - ccb-reverse-connection-failed
sources:
  - title: HTCondor V8_8_17, ccb_client.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/ccb/ccb_client.cpp
  - title: HTCondor v25.13.2, ccb_client.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_client.cpp
  - title: 'HTCondor v25.13.2, networking.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/networking.rst
