id: submit-cluster-refused
title: 'The schedd did not accept new jobs'
area: submit
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  Any reason follows the message. Without one, usually the queue is full, you did not authenticate or may not submit, or
  the connection to a busy schedd broke. "New proc ID" can also mean too many jobs for one user or one submission.
fix:
  - >-
    On the schedd's machine, compare `condor_q -totals` with `condor_config_val -schedd MAX_JOBS_PER_OWNER
    MAX_JOBS_SUBMITTED`. Near a limit, wait for jobs to finish.
  - 'For "new proc ID", split a submission of more jobs than `MAX_JOBS_PER_SUBMISSION` (20000 by default).'
  - 'Check your access with `condor_ping -type schedd -verbose WRITE`; for a remote schedd, add `-name <schedd>`.'
  - 'Otherwise ask the admin to look for NewCluster, NewProc or "QMGT command failed" in the SchedLog.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Failed to create cluster'
  - 'Failed to create new cluster.'
  - 'Failed to create new proc ID.'
explains:
  - submit-failed
  - python-transaction-aborted
  - dag-node-submit-failed
sources:
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
