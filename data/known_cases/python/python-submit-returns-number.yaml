id: python-submit-returns-number
title: 'Schedd.submit() returned a number, not a submit result'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  In old versions of the Python bindings, and wherever it is given a ClassAd, `Schedd.submit()` returns the cluster id
  as an integer. Code written for newer versions calls `.cluster()` on it. The job was submitted all the same.
fix:
  - >-
    Print `htcondor.version()`, and upgrade the `htcondor` package if it is old. Pass a `Submit` object, not a ClassAd.
  - >-
    Look for the job with `condor_q` before you run the script again. It worked if `.cluster()` gives the id.
stderr_signatures:
  - 'AttributeError: ''int'' object has no attribute ''cluster'''
sources:
  - title: 'HTCondor V8_8_0, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_0/src/python-bindings/schedd.cpp
