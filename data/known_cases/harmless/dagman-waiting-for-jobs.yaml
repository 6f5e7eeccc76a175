id: dagman-waiting-for-jobs
title: 'DAGMan is waiting for its node jobs'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  When nothing has happened for a while, DAGMan lists the nodes that it waits for. That is normal while jobs are idle or
  running.
fix:
  - >-
    Do nothing if `condor_q -dag -nobatch` shows those jobs running. If one is held or stays idle, run `condor-kb why
    <its id>`.
  - 'For STATUS_PRERUN or STATUS_POSTRUN, check that the node''s PRE or POST script ends.'
  - >-
    If DAGMan keeps listing a STATUS_SUBMITTED job that has left the queue, it missed the job's end. Run `condor_rm
    <DAGMan's job id>`, which also removes its running jobs, and submit the DAG again without `-force`.
signatures:
  - '600 seconds since last log event'
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
