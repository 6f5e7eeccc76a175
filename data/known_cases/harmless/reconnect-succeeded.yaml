id: reconnect-succeeded
title: 'The job lost its connection and then reconnected'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  The connection between the access point and the execute machine broke, through a network drop or a schedd restart, and was
  restored within the job's lease. The job kept running and lost no work.
fix:
  - 'Do nothing.'
  - 'If it happens at regular intervals, ask the admin whether a firewall or NAT drops idle connections; a lower `TCP_KEEPALIVE_INTERVAL` helps with that.'
signatures:
  - 'Job reconnected to'
  - 'Reconnect SUCCESS: connection re-established'
  - 'Accepted request to reconnect from <192.0.2.1:9618>'
explains:
  - starter-connection-lost
  - connection-lost
  - shadow-connection-lost
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, remoteresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
  - title: HTCondor v25.13.2, jic_shadow.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
