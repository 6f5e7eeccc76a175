id: dag-rescue-in-use
title: 'DAGMan is continuing from a rescue DAG'
area: dagman
kind: harmless
actor: submitter
basis: inferred
cause: >-
  An earlier run of this DAG left a rescue file, and DAGMan uses the newest one by itself, unless it was told which to
  use, as with `-dorescuefrom`. Nodes marked DONE there are skipped, even if their inputs or submit files have changed
  since.
fix:
  - 'To continue the earlier run, do nothing.'
  - >-
    To run every node again, remove the DAGMan job, which also removes its running jobs. Once it has left the queue, use
    `condor_submit_dag -force <DAG file>`. It worked if the log shows "Number of pre-completed nodes: 0".
signatures:
  - 'Running rescue DAG 1'
  - 'Found rescue DAG number 1; running flow.dag.rescue001 in combination with normal DAG file'
  - 'USING RESCUE DAG flow.dag.rescue001'
sources:
  - title: 'HTCondor v25.13.2, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dagman_utils.cpp
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
