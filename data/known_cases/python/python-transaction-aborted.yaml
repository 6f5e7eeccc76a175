id: python-transaction-aborted
title: 'A queue transaction in Python failed and could not be rolled back'
area: python
kind: symptom
actor: submitter
basis: inferred
cause: >-
  Something failed inside `with schedd.transaction()`, and the attempt to abort the transaction failed too because the
  schedd had closed the connection. The first error is the real one. A transaction that stays open while the code does
  slow work is also dropped by the schedd.
fix:
  - 'Read the earlier exception, above "During handling of the above exception", or ask the admin for the SchedLog on the access point at that time.'
  - 'Do slow work before the transaction. From 9.0, call `schedd.submit(sub)` with no transaction.'
  - 'Check with `condor_q` what was queued before you retry. It worked if the new jobs show there.'
signatures:
  - 'RuntimeError: Failed to abort transaction.'
relayed_signatures:
  - 'Failed to abort transaction.'
versions: 'before 25.0'
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
