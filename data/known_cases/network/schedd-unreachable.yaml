id: schedd-unreachable
title: The schedd has an address, but the connection to it fails
area: network
kind: cause
actor: either
basis: reproduced
cause: >-
  A tool or daemon has the schedd's address and cannot connect. Usually the schedd is down or restarting and left a
  stale address, the machine's IP address has changed since HTCondor started, or a firewall blocks port 9618. From
  Python or in a StartLog, the bare message also covers an overloaded schedd and failed authentication, such as an
  expired ticket.
fix:
  - >-
    Try again in a minute; queued jobs are safe. `condor_ping -verbose -type schedd WRITE` tells a network fault from a
    credential fault; add `-name <schedd>` for a remote one. Renew a credential that has expired.
  - >-
    Compare the address in the message with the machine's present one, and test it with `nc -vz {ip} {port}`.
  - >-
    Ask the admin to read the MasterLog and SchedLog, and to start HTCondor, or restart it if the address is outdated
    (`systemctl restart condor`). Its running jobs on other machines reconnect if it is back within their lease; jobs
    that run on this machine itself are killed and start again.
  - >-
    It worked if the command or script that failed now gets through.
signatures:
  - |-
    Failed to fetch ads from: <192.0.2.5:9618>
    CEDAR:6001:Failed to connect to <192.0.2.5:9618>
  - |-
    Failed to connect to local queue manager
    CEDAR:6001:Failed to connect to <192.0.2.5:9618>
  - |-
    Failed to connect to queue manager
    CEDAR:6001:Failed to connect to <192.0.2.5:9618>
  - 'Failed to fetch ads from schedd, errmsg=CEDAR:6001:Failed to connect to'
  - 'Can''t connect to queue manager: CEDAR:6001:Failed to connect to'
  - 'Failed to connect to schedd.'
  - 'Failed to connect to schedd (<192.0.2.5:9618>)'
  - 'SECMAN:2003:TCP connection to schedd ... failed'
explains:
  - schedd-query-failed
  - queue-connection-failed
  - submit-failed
  - connection-failed
sources:
  - title: HTCondor v25.13.2, queue.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/queue.cpp
  - title: HTCondor v25.13.2, submit.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: HTCondor v25.13.2, qmgr_lib_support.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgr_lib_support.cpp
  - title: HTCondor V9_0_17, schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/schedd.cpp
  - title: HTCondor v25.13.2, dc_schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: HTCondor V8_8_17, daemon.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_daemon_client/daemon.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
