id: reconnect-failed
title: 'Reconnecting to the job failed, and it will run again'
area: network
kind: symptom
actor: either
basis: inferred
cause: >-
  The shadow lost contact with the job and did not get it back. Mostly the execute node no longer had the job: its
  starter had crashed or been killed (often for lack of memory), HTCondor or the machine had restarted, or a pilot had
  ended. Otherwise the node was out of reach until the job lease ran out, or refused the request, or the job has no
  lease (`job_lease_duration = 0`). The job goes back to idle and runs again; there is no need to resubmit.
fix:
  - >-
    If it happened once, let the job run again.
  - >-
    If it repeats on one node, avoid it with `requirements = (Machine != "<node>")`, and ask the admin to read the
    StarterLog, StartLog and system log there ({host}).
  - >-
    If it follows the job from node to node, check that `request_memory` and `request_disk` cover its real use.
  - >-
    It worked if the job's log shows a new execute event and then a normal end.
signatures:
  - 'Job reconnection failed'
  - 'Job not found at execution machine'
  - 'Claim not found at execution machine'
  - 'Can not reconnect to slot1@node7.example.org, rescheduling job'
  - 'Job reconnect impossible: rescheduling job'
  - 'Reconnect FAILED:'
explains:
  - starter-connection-lost
  - job-requeued
sources:
  - title: HTCondor v25.13.2, remoteresource.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
  - title: HTCondor v25.13.2, condor_event.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: HTCondor v25.13.2, baseshadow.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: HTCondor V7_4_2, condor_event.cpp
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/condor_event.cpp
