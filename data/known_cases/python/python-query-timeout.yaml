id: python-query-timeout
title: 'The schedd''s answer to a query from Python timed out or broke off part-way'
area: python
kind: cause
actor: either
basis: inferred
cause: >-
  The schedd (for `Startd.history()`, the startd) accepted a job or history query, but the connection ended before all
  the ads had arrived. Usually the daemon or its history helper is overloaded or was restarted, or the code read the
  result iterator so slowly that the daemon gave up.
fix:
  - 'Read the whole result at once, with `list(...)`, before working on it. Catch the exception and retry after a pause.'
  - 'Ask for less: pass a `constraint` and a `projection`, and for history a `match` limit.'
  - 'If it persists, ask the admin for the SchedLog or StartLog at that time. It worked if the query returns every ad.'
signatures:
  - 'Failed to get EOM after ad.'
  - 'Failed to receive history ad.'
  - 'HTCondorIOError: Failed to receive remote ad.'
  - 'RuntimeError: Failed to receive remote ad.'
explains:
  - connection-lost
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
