id: starter-exited
title: The condor_starter exited with an error
area: startd
kind: symptom
actor: admin
basis: inferred
cause: >-
  The starter gave up, and the StartLog records only its exit status. Status 1 usually means that it could not set the
  job up, 2 that it lost its shadow, and 4 a fatal error of its own. This is not the job's exit code.
fix:
  - >-
    On the execute machine, read the slot's StarterLog (such as `StarterLog.slot1_1` in `condor_config_val LOG`) at this
    time. Its last errors usually give the cause. For status 2, read the access point's ShadowLog too.
  - >-
    If every job fails there, stop it taking more with `condor_off -peaceful -startd`, which lets running jobs end. Once
    it is mended, run `condor_on -startd`.
  - >-
    The job returns to idle by itself unless the starter had it held, as for a missing input file: then mend what
    `condor_q -hold` says on the access point, and release it. It worked if the StartLog shows starters exiting with
    status 0.
signatures:
  - 'Starter pid 7312 exited with status 1'
  - 'Starter pid 7312 exited with status 2'
  - 'Starter pid 7312 exited with status 4'
  - 'Failed to initialize JobInfoCommunicator, aborting'
sources:
  - title: 'HTCondor v25.13.2, startd_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_startd.V6/startd_main.cpp
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, exit.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/exit.h
  - title: 'HTCondor v23.0.10, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.0.10/src/condor_starter.V6.1/jic_shadow.cpp
