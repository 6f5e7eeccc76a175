id: dag-node-held
title: 'The DAG is waiting on a node whose job is held'
area: dagman
kind: symptom
actor: submitter
basis: inferred
cause: >-
  A node's job went on hold. DAGMan does not count that as a failure, so the nodes after it wait until the job is
  released and ends. It removes a node's jobs when DAGMAN_MAX_JOB_HOLDS of them (100 by default) are held at once; old
  releases count every hold.
details:
  - 'DAG node {node} is held.'
  - 'Its job is {node_job}.'
  - 'Look first at its parent {parent}, which counts as done although its stderr ends with `{parent_error}`.'
  - 'It was retried {retries} time(s).'
  - 'The node is in the sub-DAG {subdag}, which is node {outer_node}.'
  - '{done} of {total} nodes are done.'
  - 'The failed or held nodes are {stuck}.'
  - 'Blocked by failed or held nodes: {blocked}.'
fix:
  - >-
    On the access point run `condor-kb why {job}`. The reason is also on the "Hold reason" line in the `.dagman.out`
    file. If ULOG_JOB_RELEASED follows there and the job is not held again, nothing needs doing.
  - >-
    Mend that and run `condor_release {job}`. If the submit file has to change, remove the node's job and submit the DAG
    again if it exits with an error.
  - >-
    After "has reached DAGMAN_MAX_JOB_HOLDS" the jobs are removed and cannot be released. Mend the reason, and unless a
    `RETRY` runs the node again, submit the DAG again once it has exited.
  - 'The DAG goes on by itself once the job has run. It worked if its log says that the job "completed successfully".'
signatures:
  - 'Event: ULOG_JOB_HELD for HTCondor Node {node} (12.0.0)'
  - 'Event: ULOG_JOB_HELD for Condor Node {node} (12.0.0)'
  - 'has reached DAGMAN_MAX_JOB_HOLDS (100)'
probe_values: [node, node_job, retries, parent, parent_error, subdag, outer_node, done, total, stuck, blocked, dag, rescue_file]
explains:
  - dag-node-failed
  - dag-node-job-removed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor V7_8_8, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/dag.cpp
