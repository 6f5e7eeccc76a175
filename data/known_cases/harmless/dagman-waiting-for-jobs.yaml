id: dagman-waiting-for-jobs
title: 'DAGMan is waiting for its node jobs'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  When nothing has happened for a while, DAGMan lists the nodes that it is waiting for. That is normal while jobs are idle or
  run for a long time.
fix:
  - 'Do nothing if `condor_q -dag -nobatch` shows those jobs running.'
  - 'If they are held or stay idle, run `condor-kb why` with the id of such a job.'
  - 'A node listed as STATUS_PRERUN or STATUS_POSTRUN waits for its PRE or POST script instead. Check that the script ends.'
signatures:
  - '600 seconds since last log event'
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
