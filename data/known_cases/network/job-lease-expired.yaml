id: job-lease-expired
title: The execute node was out of contact for the whole job lease
area: network
kind: cause
actor: either
basis: inferred
cause: >-
  The access point lost its connection to the running job and could not get it back before `JobLeaseDuration` ran out
  (40 minutes by default). Usually the execute node crashed, hung, was switched off or was a preempted pilot; otherwise
  the network or the access point was down that long. The job returns to idle and starts again from the beginning, or
  from its last checkpoint.
fix:
  - >-
    Do not resubmit: the job runs again by itself. Occasional cases are normal on opportunistic pools.
  - >-
    If it repeats, ask the admin to check the node ({host}) for reboots, memory exhaustion and network faults.
  - >-
    To outlast longer outages, submit with `job_lease_duration = <seconds>`, above the lease in the message. Have long
    jobs save checkpoints.
  - >-
    It worked if the job's log shows a new execute event and then a normal end.
signatures:
  - 'Job disconnected too long: JobLeaseDuration (2400 seconds) expired'
  - 'Job disconnected too long'
  - 'JobLeaseDuration (2400 seconds) expired'
explains:
  - reconnect-failed
  - connection-timed-out
  - no-route-to-host
  - ccb-target-not-registered
  - job-evicted
sources:
  - title: HTCondor v25.13.2, remoteresource.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
