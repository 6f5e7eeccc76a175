id: scratch-directory-not-created
title: 'The execute node could not make the job''s scratch directory'
area: startd
kind: cause
actor: admin
basis: inferred
cause: >-
  The starter could not create, own or enter the job's folder under `EXECUTE`, so the job went back to idle and may be
  sent to the same machine again. Usually that directory has the wrong owner or permissions, or its disk is full or
  read-only. Code 1024 is also set when the job's LVM volume cannot be made, when the folder vanishes under the job, or
  when the job asks for an encryption that the machine has turned off.
fix:
  - >-
    On {host}, read the error in the slot's StarterLog. For `couldn't create dir`, `chown` or `couldn't move to`, check
    `EXECUTE` with `namei -l` and `df -h`. It needs a writable local disk with free space, owner condor and mode 755.
  - >-
    For an LVM error, check `vgs`. For `disappeared unexpectedly`, keep clean-up scripts
    out of `EXECUTE`. For `encrypted scratch dir`, the job needs another machine, or no `encrypt_execute_directory`.
  - >-
    Until it is mended, users can keep jobs away with `requirements = Machine != "{host}"`. It worked if a job starts on
    that machine.
signatures:
  - 'Error from slot1@node7.example.org: Failed to create scratch dir'
  - |-
    Failed to create scratch dir
    Code 1024 Subcode 0
  - 'Code 1024 Subcode 0'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
  - job-start-loop
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
