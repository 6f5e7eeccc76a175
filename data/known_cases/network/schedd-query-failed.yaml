id: schedd-query-failed
title: The query to the schedd failed, and the message does not say why
area: network
kind: symptom
actor: either
basis: inferred
cause: >-
  The tool had the schedd's address but got no job list from it. The schedd may be busy or not running, a firewall or network fault
  may be in the way, or `ALLOW_READ` may leave this client out. The reason, if there is one, is on the next line of the output.
fix:
  - >-
    Try again in a minute, with `condor_q -debug` to see the reason. If a plain `condor_q` works, check the syntax of
    your `-constraint`.
  - >-
    Test the port with `nc -vz {ip} {port}`.
  - >-
    Ask the admin to read the SchedLog on that access point for the same time, and to check `ALLOW_READ`. It worked if
    the same query succeeds.
signatures:
  - '-- Failed to fetch ads from: <192.0.2.5:9618>'
  - 'Failed to fetch ads from schedd'
explains:
  - connection-lost
  - connection-failed
sources:
  - title: HTCondor v25.13.2, queue.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/queue.cpp
  - title: HTCondor V9_0_17, schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/schedd.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
