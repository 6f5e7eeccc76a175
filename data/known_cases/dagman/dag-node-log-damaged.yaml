id: dag-node-log-damaged
title: 'DAGMan''s node log was deleted, overwritten or corrupted'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan follows its jobs through the `.nodes.log` file, and that file has shrunk, vanished or holds an event that
  cannot be read. Usually the same DAG was started a second time in that directory, or a clean-up removed the file. A
  full disk or quota, or a network file system, can also corrupt it.
fix:
  - >-
    Check with `condor_q -dag` that only one copy of the DAG is running, and check `df -h .` and `quota -s`.
  - >-
    Give each run its own directory, on a local disk if you can, and leave its logs alone while it runs.
  - >-
    After a skipped event, DAGMan may wait for a node whose job has left the queue. If so, `condor_rm` the DAGMan job,
    which also removes its running jobs.
  - >-
    If the DAG has ended unfinished, run `condor_submit_dag -update_submit <DAG file>` once its jobs have left the
    queue. After a shrunk or deleted log DAGMan writes no rescue DAG, so finished nodes may run again.
  - >-
    If it stops at the same unreadable event, delete the `.lock` file beside the DAG file and submit again. It worked if
    the log shows node events again.
signatures:
  - 'log file flow.dag.nodes.log has shrunk, probably due to being overwritten'
  - 'ERROR: log file flow.dag.nodes.log has been deleted. Aborting.'
  - 'DAGMan exiting due to error in log file'
  - 'ERROR: failure to read job log'
  - 'A log event may be corrupt. DAGMan will skip the event and try to continue'
  - 'repeated (10) failures to read job log; quitting'
  - 'ReadMultipleUserLogs: read error on log'
  - 'MultiLogFiles: detected error, cleaning up all log monitors'
  - 'ERROR: repeated (10) unknown log errors; quitting'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, read_user_log_state.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/read_user_log_state.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, read_multiple_logs.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/read_multiple_logs.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
