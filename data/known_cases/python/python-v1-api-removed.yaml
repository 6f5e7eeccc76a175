id: python-v1-api-removed
title: 'The code uses a call that version 2 of the Python bindings lacks'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `htcondor2`, the only API from HTCondor 25, dropped transactions, `Submit.queue()`, `submitMany()`, `xquery()`, SecMan
  and the separate exception classes. `Submit.jobs()` and `Submit.procs()` raise NotImplementedError. A module also has
  no attribute for a name that is misspelt, newer than your bindings, or a submodule that needs its own import, as
  `htcondor2.dags` does.
fix:
  - >-
    Replace `with schedd.transaction() as txn: sub.queue(txn)` with `schedd.submit(sub)`, passing on any `count` or
    `itemdata`. Replace `xquery()` with `query()`.
  - >-
    Give `submit()` an `htcondor2.Submit`, not a ClassAd or a dict. To spool, call `schedd.spool(result)` in place of
    `jobs()`.
  - >-
    Catch `htcondor2.HTCondorException`, and set security options through `htcondor2.param`. The manual's "Migrating
    From Version 1" lists the rest.
  - >-
    Until the code is ported, use `python -m pip install 'htcondor<25'` and `import htcondor`. It worked if the call
    returns.
signatures:
  - 'AttributeError: ''Schedd'' object has no attribute ''transaction'''
  - 'AttributeError: ''Schedd'' object has no attribute ''xquery'''
  - 'AttributeError: ''Schedd'' object has no attribute ''submitMany'''
  - 'AttributeError: ''Submit'' object has no attribute ''queue'''
  - 'AttributeError: ''Submit'' object has no attribute ''queue_with_itemdata'''
  - 'AttributeError: module ''htcondor2'' has no attribute'
  - 'AttributeError: module ''classad2'' has no attribute'
  - 'NotImplementedError: Let us know what you need this for.'
  - 'description must be an htcondor2.Submit object'
versions: '24.0 and later'
sources:
  - title: 'HTCondor v25.13.2, migration-guide.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/apis/python-bindings/api/version2/migration-guide.rst
  - title: 'HTCondor 7491a145f6, htcondor2/_submit.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_submit.py
  - title: 'HTCondor 7491a145f6, htcondor2/_schedd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_schedd.py
