id: query-constraint-invalid
title: 'The tool could not parse the -constraint expression'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The text after `-constraint`, or the constraint of a Python query, is not a valid ClassAd expression. Usually the
  shell removed the quotes or split it into words, or it has `=` where a comparison needs `==`.
fix:
  - >-
    In a Unix shell, put the whole expression in single quotes. Strings take double quotes:
    `-constraint 'Owner == "<user>" && JobStatus == 5'`.
  - 'Before removing or editing jobs with it, try it with `condor_q`. It worked if the error is gone.'
signatures:
  - '-- Parse error in constraint expression'
  - 'Error: Argument 2 (...) is not a valid constraint'
  - |-
    condor_q
    Error: Invalid constraint
  - |-
    condor_history
    Error: could not parse constraint
  - 'Unable to parse requirements expression'
sources:
  - title: 'HTCondor V8_8_17, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, status.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_status.V6/status.cpp
  - title: 'HTCondor v25.13.2, history.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/history.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
