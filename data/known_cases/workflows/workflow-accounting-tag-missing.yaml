id: workflow-accounting-tag-missing
title: 'The workflow has no accounting tag'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The configuration names no `accounting_group`, which IGWN's pools require. bilby_pipe demands one on any pool; PyCBC
  only warns.
fix:
  - >-
    Set `accounting` for bilby_pipe, or `accounting-group` under `[workflow]` for PyCBC, to your search's tag (outside
    IGWN, ask your admin), and generate the workflow again. It worked if its submit files have `accounting_group`.
signatures:
  - 'No accounting tag provided - this is required for condor submission'
  - 'Warning: accounting-group not specified, LDG clusters may'
sources:
  - title: 'bilby_pipe, node.py'
    url: https://github.com/lscsoft/bilby_pipe/blob/28a80a4f93/bilby_pipe/job_creation/node.py
  - title: 'PyCBC, pycbc_make_banksim'
    url: https://github.com/gwastro/pycbc/blob/39db77cbe1/bin/pycbc_make_banksim
