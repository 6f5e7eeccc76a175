id: python-itemdata-invalid
title: 'The itemdata or queue count given to submit() is not usable'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `Schedd.submit()` takes the jobs to make from `count` and `itemdata`, or from a queue statement, and these are
  malformed or conflict. Items must be all strings or all dicts with string keys and values, without newlines, and
  `queue` cannot be a key of the Submit dict.
fix:
  - >-
    Pass a dict of strings for each job, as in `schedd.submit(sub, itemdata=iter([{"<name>": "<value>"}]))`, and use
    `$(<name>)` in the description. For equal jobs pass only `count`.
  - >-
    Leave out the `queue=` argument, and any queue statement in the description. It worked if the result's `num_procs()`
    is the number you expect.
signatures:
  - 'the queue statement can not be specified in a dictionary'
  - 'queue and count/itemdata are mutually exclusive'
  - 'itemdata must be a list of strings or dictionaries'
  - 'itemdata ... must not contain newlines'
  - '''from'' data must be an iterator of strings or of dicts'
  - 'Too many items in Queue itemdata element'
  - 'count argument supplied to queue method conflicts with count in submit QUEUE statement'
sources:
  - title: 'HTCondor 7491a145f6, htcondor2/_schedd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_schedd.py
  - title: 'HTCondor 7491a145f6, htcondor2/_submit.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_submit.py
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
