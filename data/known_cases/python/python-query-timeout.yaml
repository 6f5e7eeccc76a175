id: python-query-timeout
title: 'A query from Python timed out or was cut off because the schedd is busy'
area: python
kind: cause
actor: either
basis: inferred
cause: >-
  The schedd took the query but did not finish its answer in time. It is usually overloaded: a very large queue, a
  history scan, many clients polling, or a slow disk. A restart of the schedd in mid-query looks the same.
fix:
  - 'Catch the exception and retry after a pause. Poll less often, or follow jobs with `JobEventLog`, which does not touch the schedd.'
  - 'Ask for less: pass a `constraint` and a `projection`, and for history a `match` limit. Allow more time with `htcondor.param["TOOL_TIMEOUT_MULTIPLIER"] = "5"`.'
  - 'If it persists, the admin should check `condor_status -schedd -af Name RecentDaemonCoreDutyCycle`; near 1 means overload. It worked if the query returns.'
signatures:
  - 'Timeout when waiting for remote host'
  - 'Timeout when trying to write to remote host'
  - 'Failed to receive remote ad.'
  - 'Failed to get EOM after ad.'
  - 'Failed to receive history ad.'
explains:
  - connection-lost
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
