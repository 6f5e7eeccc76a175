id: schedd-busy-timeout
title: The schedd did not answer, usually because it is too busy
area: network
kind: cause
actor: either
basis: inferred
cause: >-
  The connection to the schedd opened, but no reply came (`condor_q` waits 20 seconds). Usually the schedd is overloaded
  or stalled: by frequent `condor_q` polling, a very large submit or removal, or a slow disk or network file system
  under its spool or job logs. A schedd that is down behind the shared port, or hangs up, can look the same.
fix:
  - >-
    Wait a minute and retry. Before repeating a submit, check with `condor_q` that it did not go through.
  - >-
    Poll less: use `condor_watch_q` or `condor_wait` on the job log instead of `condor_q` in a loop. For one slow query,
    use `_condor_Q_QUERY_TIMEOUT=<seconds> condor_q`.
  - >-
    If it lasts, ask the admin to check `condor_status -schedd -af Name RecentDaemonCoreDutyCycle` (near 1 is
    saturated), the SchedLog, and the MasterLog for a restart.
  - >-
    If it fails at once and every time, it is no time-out: ask the admin whether the schedd is running. `Unable to
    reconcile` in the SchedLog means that the two sides' `SEC_*` settings conflict.
  - >-
    It worked if the request that failed is answered within seconds.
signatures:
  - |-
    Failed to fetch ads from: <192.0.2.5:9618>
    SECMAN:2007:Failed to end classad message
  - |-
    Failed to fetch ads from: <192.0.2.5:9618>
    SECMAN:2007:Read failure during security negotiation
  - |-
    Failed to connect to ... queue manager
    SECMAN:2007:Failed to end classad message
  - |-
    Failed to connect to ... queue manager
    SECMAN:2007:Read failure during security negotiation
  - |-
    Failed to fetch ads from schedd
    errmsg=SECMAN:2007:
  - |-
    Failed to connect to schedd
    errmsg=SECMAN:2007:
  - |-
    condor_read(): timeout reading 5 bytes
    bytes from schedd
  - 'Can''t connect to schedd: SECMAN:2007:Failed to end classad message'
  - 'Can''t connect to schedd: SECMAN:2007:Read failure during security negotiation'
  - 'Timeout when waiting for remote host'
  - 'Timeout when trying to write to remote host'
explains:
  - python-query-timeout
  - daemon-not-answering
  - schedd-query-failed
  - schedd-unreachable
  - queue-connection-failed
  - submit-failed
  - shadow-cannot-update-queue
sources:
  - title: HTCondor v25.13.2, queue.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/queue.cpp
  - title: HTCondor v25.13.2, submit.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: HTCondor V9_0_17, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_io/condor_secman.cpp
  - title: HTCondor v25.13.2, condor_secman.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: HTCondor V9_0_17, schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/python-bindings/schedd.cpp
  - title: HTCondor v25.13.2, schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
  - title: HTCondor v25.13.2, condor_rw.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_rw.cpp
  - title: 'HTCondor v25.13.2, daemon_command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_command.cpp
