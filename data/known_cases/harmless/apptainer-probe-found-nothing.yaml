id: apptainer-probe-found-nothing
title: 'The starter looked for Apptainer (Singularity) and found none that works'
area: harmless
kind: harmless
actor: admin
basis: inferred
cause: >-
  At start-up the starter probes for optional software, and the program in `SINGULARITY` did not report a version. With
  no output, it is usually not installed. Only jobs that run in Apptainer need it; they cannot run on this machine.
fix:
  - 'Do nothing unless this machine should run such jobs.'
  - >-
    For those, install Apptainer or mend the error that the line quotes, set `SINGULARITY` to its path and run
    `condor_restart -peaceful`, which waits for running jobs to end. It worked if `condor_status -af Machine
    HasSingularity` shows true.
signatures:
  - '''/usr/bin/singularity --version'' did not exit successfully'
sources:
  - title: 'HTCondor v25.13.2, singularity.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/singularity.cpp
  - title: 'HTCondor v23.9.6, singularity.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_starter.V6.1/singularity.cpp
