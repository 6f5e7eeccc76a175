id: python-transaction-misused
title: 'Python code opened a second queue transaction, or queued outside one'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The first bindings allow one transaction at a time on a `Schedd` object, and `Submit.queue()` works only inside it.
  The code opened another inside one (`schedd.submit(sub)` does), shared a Schedd between threads, or queued after the
  `with` block.
fix:
  - 'Call `queue()` inside one `with schedd.transaction()` block. From 9.0, replace both with `schedd.submit(sub)`.'
  - 'Submit from one thread only, or guard the calls with a lock. It worked if `condor_q` shows the new jobs.'
signatures:
  - 'Transaction already in progress for schedd.'
  - 'Job queue attempt without active transaction'
versions: 'before 25.0'
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
