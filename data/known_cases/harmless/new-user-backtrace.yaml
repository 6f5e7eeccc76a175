id: new-user-backtrace
title: 'The schedd logged a backtrace when it first saw a user'
area: harmless
kind: harmless
actor: admin
basis: inferred
versions: '23.9 to 24.1'
cause: >-
  Some schedds from 23.9 to 24.1 print a backtrace for debugging when they create the record for a new user. It looks
  like a crash, but the schedd carries on.
fix:
  - 'Do nothing. A real crash has "Caught signal" and "Stack dump for process" instead.'
signatures:
  - |-
    Creating pending JobQueueUserRec for owner
    Backtrace bt:... is
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v23.9.6, dprintf.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_utils/dprintf.cpp
  - title: 'HTCondor v24.0.1, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/src/condor_schedd.V6/schedd.cpp
