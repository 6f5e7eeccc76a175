id: dag-strict-warning-fatal
title: 'DAGMan treated a warning as fatal (DAGMAN_USE_STRICT)'
area: dagman
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  DAGMAN_USE_STRICT, which is 1 by default, turns some warnings into errors that stop the DAG. The real complaint is the
  Warning line just before this one.
fix:
  - 'Read that warning in the `.dagman.out` file and mend what it names.'
  - >-
    If you are sure that it is harmless, put `DAGMAN_USE_STRICT = 0` in the DAG's CONFIG file. If it has none, make one
    and add `CONFIG <that file>` to the DAG.
  - 'Run `condor_submit_dag -update_submit <DAG file>`. It worked if the new run does not log this error.'
signatures:
  - 'Warning is fatal error because of DAGMAN_USE_STRICT setting'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, debug.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/debug.cpp
  - title: 'HTCondor V8_8_17, debug.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/debug.cpp
