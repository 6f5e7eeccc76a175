id: starter-connection-lost
title: The access point lost contact with the job's starter
area: network
kind: symptom
actor: either
basis: inferred
cause: >-
  The connection between the job's shadow and its starter on the execute node closed. The starter died or hung, the node
  crashed, rebooted or was preempted, the network or a firewall dropped the connection, or the schedd restarted. If the
  job allows it, HTCondor tries to reconnect for the length of the job lease, and otherwise runs the job again.
fix:
  - >-
    Look further on in the job's log. After `Job reconnected`, or a later normal end, nothing needs doing.
  - >-
    If it repeats, ask the admin to read the StarterLog of that slot and the StartLog on the execute node ({host})
    for that time. After `Local schedd and job shadow died`, read the access point's MasterLog instead.
  - >-
    If it always comes after the same quiet interval, a firewall is dropping idle connections; the admin can lower
    `TCP_KEEPALIVE_INTERVAL`.
signatures:
  - 'Can no longer talk to condor_starter'
  - 'Can no longer talk to starter.'
  - 'Job disconnected, attempting to reconnect'
  - 'Socket between submit and execute hosts closed unexpectedly'
  - 'Attempting to locate disconnected starter'
  - 'Failed to receive an update from the starter when expected, forcing disconnect'
  - 'This job cannot reconnect to starter, so job exiting'
relayed_signatures:
  - 'Attempt to reconnect failed:'
explains:
  - connection-lost
  - connection-failed
  - shadow-exception
  - job-requeued
sources:
  - title: HTCondor v25.13.2, schedd.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: HTCondor v25.13.2, NTreceivers.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/NTreceivers.cpp
  - title: HTCondor v25.13.2, remoteresource.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
  - title: HTCondor v25.13.2, condor_event.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: HTCondor v25.13.2, shadow.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/shadow.cpp
  - title: HTCondor V8_8_17, NTreceivers.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_shadow.V6.1/NTreceivers.cpp
  - title: 'HTCondor V8_8_17, remoteresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_shadow.V6.1/remoteresource.cpp
