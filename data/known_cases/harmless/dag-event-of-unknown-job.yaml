id: dag-event-of-unknown-job
title: 'DAGMan ignored an event of a job that belongs to none of its nodes'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  The node log holds an event for a job id that no node has at present, such as a late event from an earlier try of a
  retried node. DAGMan skips it and goes on.
fix:
  - 'Do nothing. If the DAG failed, the cause is in another line.'
signatures:
  - 'ERROR: node for condor ID 12.0.0 not found! (might be because of node retries)'
sources:
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
