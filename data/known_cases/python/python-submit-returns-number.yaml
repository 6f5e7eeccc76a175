id: python-submit-returns-number
title: 'Schedd.submit() returned a number, not a submit result'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  In old versions of the Python bindings, and wherever it is given a ClassAd, `Schedd.submit()` returns the cluster id
  as an integer. So does `Submit.queue()`. The code calls `.cluster()` on that number, and the job may be in the queue
  all the same.
fix:
  - >-
    Use the number itself as the cluster id: drop `.cluster()`.
  - >-
    Look for the job with `condor_q` before you run the script again. It worked if the AttributeError is gone.
stderr_signatures:
  - 'AttributeError: ''int'' object has no attribute ''cluster'''
sources:
  - title: 'HTCondor V8_8_0, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_0/src/python-bindings/schedd.cpp
