id: shadow-connection-lost
title: The job's starter lost its connection to the shadow on the access point
area: network
kind: symptom
actor: admin
basis: inferred
cause: >-
  The starter on the execute node can no longer reach the job's shadow, so it cannot report the job's exit or send its
  output. Often the shadow left first, because it put the job on hold or the job was removed. Otherwise the schedd or
  the access point restarted, or the network or a firewall dropped the connection. The starter waits for a reconnect, at
  most for the job lease.
fix:
  - >-
    Look further on in the StarterLog. After `Accepted request to reconnect`, nothing needs doing.
  - >-
    Read the ShadowLog on the access point for this job and minute, and the job's event log. A local universe job has no
    shadow: there `JobExit() failed` means that the schedd was not updated, so read the SchedLog.
  - >-
    If the shadow saw the connection break as well, always after the same quiet interval, a firewall is dropping idle
    connections: set `TCP_KEEPALIVE_INTERVAL` below it.
signatures:
  - 'Lost connection to shadow, waiting 2400 secs for reconnect'
  - 'Lost connection to shadow, last activity was 3 secs ago, waiting 2397 secs for reconnect'
  - 'Failed to send job exit status to shadow'
  - 'JobExit() failed, waiting for job lease to expire or for a reconnect attempt'
  - 'RPC error: disconnected from shadow'
  - 'Connection to shadow may be lost, will test by sending whoami request.'
  - 'i/o error result is 0, errno is ...'
explains:
  - connection-lost
sources:
  - title: HTCondor v25.13.2, jic_shadow.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: HTCondor V8_8_17, jic_shadow.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/jic_shadow.cpp
  - title: HTCondor v25.13.2, starter.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: HTCondor v25.13.2, NTsenders.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/NTsenders.cpp
