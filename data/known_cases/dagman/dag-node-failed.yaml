id: dag-node-failed
title: 'A DAG node failed'
area: dagman
kind: symptom
actor: submitter
basis: reproduced
cause: >-
  A node of the DAG failed, most often because its job exited with a non-zero status or was killed by a signal. Once the
  node's RETRY count, if any, is used up, DAGMan runs what does not depend on it, then exits and writes a rescue DAG. A
  failed job does not fail its node if a POST script then exits with 0.
details:
  - 'DAG node {node} failed.'
  - 'Its job is {node_job}.'
  - 'Look first at its parent {parent}, which counts as done although its stderr ends with `{parent_error}`.'
  - 'It was retried {retries} time(s).'
  - 'The node is in the sub-DAG {subdag}, which is node {outer_node}.'
  - '{done} of {total} nodes are done.'
  - 'The failed or held nodes are {stuck}.'
  - 'Blocked by failed or held nodes: {blocked}.'
  - 'The rescue DAG is {rescue_file}.'
fix:
  - >-
    On the access point run `condor-kb why {dag}`, which finds the failed nodes and reads their jobs' `log` and
    `error` files.
  - >-
    Read the `output` file too if that is not enough, and mend the fault. A sub-DAG has a `.dagman.out` file of its own.
  - >-
    Once the DAG has exited with an error, run the same `condor_submit_dag` command to resume, such as
    `condor_submit_dag {dag}`, without `-force`: the rescue DAG is used and only unfinished nodes run. It worked if the
    log ends with "EXITING WITH STATUS 0".
signatures:
  - 'Node {node} job proc (12.0.0) failed with status ...'
  - 'Node {node} job proc (12.0.0) failed with signal ...'
  - 'Error: Job proc (12.0.0) failed with status ...'
  - 'Error: Job proc (12.0.0) failed with signal ...'
  - 'ERROR: the following job(s) failed:'
  - 'ERROR: the following Node(s) failed:'
  - 'DAG status: 2 (DAG_STATUS_NODE_FAILED)'
  - 'Node Status: STATUS_ERROR'
  - |-
    Nodes premarked DONE: 20
    Nodes that failed: 3
  - 'Retrying node {node} (retry #1 of 3)'
  - 'Aborting further retries of node'
  - |-
    Node Status: STATUS_ERROR
    Node return val: ...
  - |-
    Node return val: ...
    Error: Job proc (12.0.0) failed with
  - 'Node Error: DAG node {node} (12.0.0) reached failure tolerance after 1 failures.'
probe_values: [node, node_job, retries, parent, parent_error, subdag, outer_node, done, total, stuck, blocked, dag, rescue_file]
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dag.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.h
  - title: 'HTCondor v25.13.2, node.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/node.cpp
  - title: 'HTCondor V8_8_17, job.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/job.cpp
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
