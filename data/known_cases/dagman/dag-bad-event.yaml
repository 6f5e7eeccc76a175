id: dag-bad-event
title: 'DAGMan saw job events that do not fit its record of the nodes'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  The node log holds an unexpected sequence, such as a job that ends twice or ends without a submit event. Two DAGs or
  runs may share one log, events were lost on a full disk or NFS, a job was removed just as it ended, the schedd crashed
  and ran a job again, the DAG file was changed before a restart, or a node name holds a macro such as $(Cluster), so
  that DAGMan cannot tie events to the node. DAGMan often carries on, and then nothing needs doing.
fix:
  - >-
    If DAGMan aborted, crashed or is stuck, look up the job in the `.nodes.log` file to see which event is missing or
    repeated.
  - 'Keep `$(...)` out of node names, and give each DAG its own directory and log, on a local disk if you can.'
  - 'If the DAGMan job is stuck or keeps restarting, remove it, which also removes its running jobs.'
  - >-
    Once DAGMan has left the queue, delete any `.lock` file beside the DAG file, or it would replay the same events.
    Nodes that no rescue DAG marks as done then run again.
  - >-
    If the DAG did not finish, run `condor_submit_dag -update_submit <DAG file>` with your usual options but not
    `-force`. It worked if no BAD EVENT line follows.
signatures:
  - 'BAD EVENT: job (12.0.0) ended, submit count < 1 (0)'
  - 'BAD EVENT: job (12.0.0) executing, submit count < 1 (0)'
  - 'BAD EVENT: job (12.0.0) executing, total end count != 0 (1)'
  - 'BAD EVENT: job (12.0.0) ended, total end count != 1 (2)'
  - 'BAD EVENT: job (12.0.0) submitted, submit count != 1 (2)'
  - 'ERROR: aborting DAG because of bad event'
  - 'Continuing with DAG in spite of bad event'
  - 'Assertion ERROR on (node->_queuedNodeJobProcs >= 0)'
  - 'DAG semantics violated!'
  - 'set DAGMAN_ABORT_ON_SCARY_SUBMIT to false if you are *sure*'
  - 'Unrecognized submit event (for ...) found in log (none expected)'
  - 'Error checking HTCondor job events:'
  - 'Error checking Condor job events:'
  - 'job ID in userlog submit event (12.0.0) doesn''t match ID reported earlier by submit command'
explains:
  - dag-aborted
  - daemon-fatal-error
sources:
  - title: 'HTCondor v25.13.2, check_events.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/check_events.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor V7_8_8, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/dag.cpp
