id: execute-directory-invalid
title: 'The startd rejects its EXECUTE directory'
area: startd
kind: cause
actor: admin
basis: inferred
general: true
cause: >-
  The directory for jobs' scratch space cannot be found, does not belong to the condor account, or lies on NFS with root
  squash and lacks mode 1777. The line before this one in the StartLog says which.
fix:
  - >-
    On that machine run `namei -l {path}`. Use a local directory for HTCondor alone, since the startd empties it. Create
    it if need be, and give it to condor with mode 755. On NFS with root squash it needs mode 1777.
  - >-
    Restart HTCondor there, which evicts any running jobs. It worked if a job starts on the machine.
signatures:
  - 'Execute directory /scratch/condor/execute is invalid'
  - 'Invalid execute directory: /scratch/condor/execute'
explains:
  - daemon-fatal-error
  - daemon-exited
  - slot-broken
  - slot-types-exceed-machine
sources:
  - title: 'HTCondor 7491a145f6, util.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/util.cpp
  - title: 'HTCondor 7491a145f6, slot_builder.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_startd.V6/slot_builder.cpp
