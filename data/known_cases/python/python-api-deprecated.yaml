id: python-api-deprecated
title: 'The code uses a deprecated call of the Python bindings'
area: python
kind: harmless
actor: submitter
basis: documented
cause: >-
  This is a warning and the call still works. Transactions, `Submit.queue()`, `xquery()` and the old log readers are
  deprecated, and they are gone from HTCondor 25, where the same code will fail.
fix:
  - >-
    Replace a transaction and `queue()` with `schedd.submit(sub).cluster()`, passing `submit` the same `count` and
    `itemdata`. Use `schedd.query()` for `xquery()`, and `JobEventLog` to read logs. If the call is in a library,
    upgrade it.
  - 'It worked if the FutureWarning is gone.'
signatures:
  - 'Schedd.transaction() was deprecated in version 10.7.0'
  - 'Schedd.xquery() was deprecated in version 10.7.0'
  - 'Submit.queue() was deprecated in version 10.7.0 and will be removed in a future release. Use Schedd.submit() instead.'
  - 'Submit.queue_with_itemdata() was deprecated in version 10.7.0 and will be removed in a future release. Use Schedd.submit() instead.'
  - 'FutureWarning: Transaction was deprecated in version 10.7.0 and will be removed in a future release.'
  - 'read_events() is deprecated since v8.9.8 and will be removed in a future release; use JobEventLog instead.'
sources:
  - title: 'HTCondor v24.0.1, htcondor/_deprecation.py'
    url: https://github.com/htcondor/htcondor/blob/v24.0.1/bindings/python/htcondor/_deprecation.py
  - title: 'HTCondor v25.13.2, migration-guide.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/apis/python-bindings/api/version2/migration-guide.rst
