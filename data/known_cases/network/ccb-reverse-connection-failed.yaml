id: ccb-reverse-connection-failed
title: The daemon behind CCB could not connect back
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  With CCB, a daemon behind NAT is asked to open the connection back to the client, usually the access point. That
  connection never arrived. Usually a firewall blocks the client's inbound port or the node's outbound traffic, the
  client advertises a private address, or the node has gone. The client gives up in the same words when it cannot reach
  the broker, or the broker refuses or no longer knows the node.
fix:
  - >-
    Read this line's end and the lines before. If the broker refused or was unreachable, check the CollectorLog. If the
    node is not registered there, look for `CCBListener` in its SharedPortLog, or else its StartLog.
  - >-
    Otherwise, from the execute node, test the client with `nc -vz <client> 9618`. A user's tool, such as
    `condor_ssh_to_job`, listens on a random port instead: set `IN_LOWPORT` and `IN_HIGHPORT` there, and open that
    range.
  - >-
    Open inbound TCP 9618 on the client. If it is behind port forwarding, set `TCP_FORWARDING_HOST` to its public name
    and restart HTCondor; running jobs reconnect if it is back within their lease.
  - >-
    It worked if jobs start on those nodes, or the tool connects.
signatures:
  - 'Failed to reverse connect to ... via CCB'
  - 'CCBListener: failed to create reversed connection for request id'
  - 'CCBClient: deadline expired for reverse connection to'
  - 'CCBClient: no more CCB servers to try for requesting reversed connection to'
  - 'Timed out waiting for response after requesting reversed connection from'
  - 'received failure message from CCB server ... request for reversed connection to'
explains:
  - connection-failed
  - startd-unreachable
  - starter-connection-lost
sources:
  - title: HTCondor v25.13.2, reli_sock.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: HTCondor v25.13.2, ccb_listener.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_listener.cpp
  - title: HTCondor v25.13.2, ccb_client.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/ccb/ccb_client.cpp
