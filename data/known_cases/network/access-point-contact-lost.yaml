id: access-point-contact-lost
title: The execute node lost contact with the access point and gave up the job
area: network
kind: cause
actor: admin
basis: inferred
cause: >-
  The startd or starter heard nothing from the job's schedd or shadow for the whole lease, so it gave up the claim and
  evicted any job on it. The access point was down, stalled or restarted, or the network between them was cut. The job
  goes back to idle. With `ENABLE_CLAIMABLE_PARTITIONABLE_SLOTS` (off by default), a partitionable slot's own claim ends
  with the same line after `MAX_PARTITIONABLE_SLOT_CLAIM_TIME`, although no contact was lost.
fix:
  - >-
    On the access point, read the MasterLog, SchedLog and ShadowLog for that time.
  - >-
    Run `nc -vz <other machine> 9618` from the execute node and, unless it uses CCB, from the access point, whose shadow
    reconnects. If a firewall drops idle connections, lower `TCP_KEEPALIVE_INTERVAL`.
  - >-
    For planned outages, raise `JOB_DEFAULT_LEASE_DURATION` on the access point before the jobs are submitted. It worked
    if jobs finish without restarting.
signatures:
  - 'State change: claim lease expired (condor_schedd gone?)'
  - 'No reconnect from shadow for 2400 seconds, aborting job execution!'
explains:
  - connection-lost
  - connection-failed
  - job-evicted
  - schedd-unreachable
  - shadow-connection-lost
sources:
  - title: HTCondor V8_8_17, claim.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/claim.cpp
  - title: HTCondor 7491a145f6, claim.cpp
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/claim.cpp
  - title: HTCondor v25.13.2, jic_shadow.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: HTCondor V8_8_17, jic_shadow.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_starter.V6.1/jic_shadow.cpp
