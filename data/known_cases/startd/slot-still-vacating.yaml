id: slot-still-vacating
title: The job could not start, because the slot's previous job had not left yet
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The slot was still stopping its previous job, or cleaning up after it. The shadow asked for about 20 seconds and then
  gave up, so this job never started, although the ShadowLog may call it evicted. It is tried again by itself.
fix:
  - >-
    If it repeats, read that slot's StarterLog on the execute machine for what the previous job's starter waits for:
    a job that is slow to exit, a large folder to delete, or a shadow that is gone.
  - >-
    It worked if the ShadowLog says that the request to run was ACCEPTED.
signatures:
  - 'activateClaim(): Too many retries, giving up.'
explains:
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, remoteresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor v25.13.2, claim.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/claim.cpp
