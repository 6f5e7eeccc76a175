id: dag-abort-condition-met
title: 'A node returned the exit value that ABORT-DAG-ON watches for'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The DAG has an ABORT-DAG-ON line, and the node's job or script returned that value. DAGMan then removes the other
  jobs, does not retry the node, and exits after any FINAL node. Some workflows do this on purpose, to end early. With
  `RETURN 0` on that line, or a watched value of 0 and no `RETURN`, no rescue DAG is written, so a new submit runs every
  node again.
fix:
  - 'Find the value with `grep -i ABORT-DAG-ON <DAG file>`, and read the node''s output to learn why it returned it.'
  - >-
    Mend the node, or change the line if that value should not stop the DAG. If DAGMan exited with more than 2, its job
    stays in the queue and starts again by itself. Otherwise submit it again with `-update_submit`. It worked if the
    remaining nodes run.
signatures:
  - 'Aborting DAG because we got the ABORT exit value from a'
  - 'DAG status: 3 (DAG_STATUS_ABORT)'
explains:
  - dag-aborted
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dag.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.h
  - title: 'HTCondor 7491a145f6, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dagman_main.cpp
