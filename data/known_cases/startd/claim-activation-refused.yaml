id: claim-activation-refused
title: The execute machine refused to start the job on a slot that was already claimed
area: startd
kind: cause
actor: either
basis: inferred
cause: >-
  The schedd held a claim, but the startd refused when the shadow asked to run the job. Usually START or the job's
  requirements no longer hold for the slot, for example because they depend on load, keyboard or free disk; or the
  machine is draining or shutting down. Otherwise the slot is broken, has no room for a VM, or the claim is gone. The
  job returns to idle. A single refusal is harmless.
fix:
  - >-
    If it repeats, ask the admin to read the StartLog on the execute machine at the time of the refusal, where the
    reason is given.
  - >-
    If the reason is a requirement, compare the job with the slot: `condor_q -better-analyze {job} -reverse -machine
    {host}`. Correct the requirement that holds at match time but not at start.
  - >-
    For a broken slot or a refused VM, the admin must mend what the StartLog shows before it.
  - >-
    It worked if the ShadowLog says that the request to run was ACCEPTED.
signatures:
  - 'Request to run on ... was REFUSED'
  - 'Request to run a job was REFUSED'
  - 'Machine Requirements check failed!'
  - 'Job Requirements check failed!'
  - 'activate_claim refused:'
  - 'activateClaim failure analysis:'
  - 'Machine Requirements check (...) failed!'
explains:
  - job-requeued
  - claim-refused
sources:
  - title: 'HTCondor v25.13.2, remoteresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
  - title: 'HTCondor V8_8_17, shadow_common.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_shadow.std/shadow_common.cpp
  - title: 'HTCondor v25.13.2, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/command.cpp
  - title: 'HTCondor V8_8_17, command.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_startd.V6/command.cpp
