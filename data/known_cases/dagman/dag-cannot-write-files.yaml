id: dag-cannot-write-files
title: 'DAGMan cannot create its log, lock or submit file'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan writes its node log, lock file and `.condor.sub` file beside the DAG file, and could not. The directory is not
  writable or has been removed, another user owns the file, the disk or quota is full, or it is on storage such as AFS
  for which DAGMan has no valid credential. After "Unable to unmonitor", the node log was instead deleted or replaced
  while the DAG ran.
fix:
  - >-
    In the DAG's directory run `ls -ld . <DAG file>.*`, `df -h .` and `quota -s`. Free some space, or copy the workflow
    to a directory of your own.
  - >-
    If the message names a log elsewhere, as set by `DAGMAN_DEFAULT_NODE_LOG` or in old versions by a node's `log` line,
    check that its directory exists. Keep clean-up jobs away from the node log.
  - >-
    In Python, read the ERROR line before the exception. If it names another fault, such as a missing CONFIG file, mend
    that.
  - >-
    If `condor_q` still lists the DAGMan job, it starts again by itself. Otherwise run
    `condor_submit_dag -update_submit <DAG file>` with your usual options but not `-force`. It worked if the
    `.nodes.log` file appears and grows.
signatures:
  - 'Fatal log file monitoring error!'
  - 'opening file /home/ada/flow.dag.nodes.log for creation or truncation'
  - 'Error getting file ID in monitorLogFile()'
  - 'ERROR: unable to create submit file flow.dag.condor.sub'
  - 'Unable to write condor_dagman submit file'
  - 'ERROR: Failed to create lock file flow.dag.lock'
  - 'ERROR: Unable to monitor log file for node'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, read_multiple_logs.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/read_multiple_logs.cpp
  - title: 'HTCondor V8_8_17, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/condor_submit_dag.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor V7_8_8, job.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_8_8/src/condor_dagman/job.cpp
