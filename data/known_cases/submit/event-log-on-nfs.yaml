id: event-log-on-nfs
title: 'The job or DAG log file is on NFS'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The event log is on an NFS file system, where locking and appends can be unreliable and corrupt it. As a warning this
  stops nothing. It is an error where the site has set LOG_ON_NFS_IS_ERROR, or DAGMAN_LOG_ON_NFS_IS_ERROR with locking
  on the log file itself; both are off by default.
fix:
  - >-
    Point `log` at a local disk of the access point. For a DAG, run it from a local directory, or set
    `DAGMAN_DEFAULT_NODE_LOG` to a local path of its own in the DAG's CONFIG file. DAGMan refuses `/tmp` by default.
  - >-
    After an error, submit again, a DAG with `-update_submit`. After a warning the jobs were queued and can be left to
    run. It worked if the next submit no longer prints the message.
signatures:
  - 'Log file /home/ada/job.log is on NFS.'
  - 'Condor has been configured to prohibit log files on NFS.'
  - 'This could cause log file corruption and is _not_ recommended.'
  - 'Error: log file /home/ada/flow.dag.nodes.log on NFS'
explains:
  - submit-failed
  - dag-aborted
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V6_8_4, submit.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_submit.V6/submit.C
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, read_multiple_logs.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/read_multiple_logs.cpp
