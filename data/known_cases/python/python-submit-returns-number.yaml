id: python-submit-returns-number
title: 'Python code took a number for a submit result'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The code calls `.cluster()` on an integer. `Submit.queue()` returns the cluster id as one, and so does
  `Schedd.submit()` when given a ClassAd, which is all that old bindings such as 8.8 take. The job may be in the queue
  all the same. In code that submits no jobs, this is an ordinary bug.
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
