id: dag-node-job-removed
title: 'A DAG node failed because its job was removed from the queue'
area: dagman
kind: symptom
actor: submitter
basis: reproduced
cause: >-
  The node's job was aborted before it finished, so DAGMan failed the node. Usually someone ran condor_rm, or a
  `periodic_remove` or site policy removed it. DAGMan also removes a node's jobs itself when they reach
  DAGMAN_MAX_JOB_HOLDS.
fix:
  - >-
    Find who removed it and why: run `condor-kb why {job}` on the access point, or read the "Job was aborted" event in
    the `.nodes.log` file.
  - >-
    Mend that. Once the DAG has exited with an error, run the same `condor_submit_dag` command, without `-force`. It
    worked if the node completes.
signatures:
  - 'HTCondor reported ULOG_JOB_ABORTED event for job proc (12.0.0)'
  - 'Condor reported ULOG_JOB_ABORTED event for job proc (12.0.0)'
explains:
  - dag-node-failed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V7_8_8, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/dag.cpp
