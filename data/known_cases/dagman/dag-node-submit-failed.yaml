id: dag-node-submit-failed
title: 'DAGMan could not submit a node''s job'
area: dagman
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  The submission of a node failed, so its job never ran. DAGMan tries up to six times (DAGMAN_MAX_SUBMIT_ATTEMPTS) and
  then fails the node, without using its RETRY count. Usually the node's submit file has an error or names a missing
  file or directory; otherwise the schedd was busy or refused the job, or a credential has expired. After "submit returned
  0", the job may have been queued all the same: DAGMan could not read its id, and does not try again.
details:
  - 'The node is {node}.'
fix:
  - >-
    Run `condor-kb why <DAG file>` on the access point, or read the lines around the first failed attempt in the
    `.dagman.out` file: they hold the submit error.
  - 'After "submit returned 0", look for the job with `condor_q -dag` and remove it, so that it does not run twice.'
  - >-
    If the error is about the submit file, reproduce it from the node's directory with `condor_submit -dry-run - <its
    submit file>`, adding the node's VARS as `name=value`.
  - >-
    Mend it. Once the DAG has exited with an error, run the same `condor_submit_dag` command, without `-force`. It
    worked if the log says "assigned HTCondor ID" for the node.
signatures:
  - 'ERROR: submit attempt failed'
  - 'Job submit try 1/6 failed, will try again in >= 1 second.'
  - 'Job submit failed after 6 tries.'
  - 'Node submit failed after 6 tries.'
  - 'Node submit failed after 1 try.'
  - 'Shortcutting node {node} retries because of submit failure(s)'
  - 'Error: Job submit failed'
  - 'ERROR: Failed to run condor_submit for node'
  - |-
    failed while reading from pipe.
    Read so far:
  - 'submit returned 0, but parsing submit output failed!'
  - 'Event: ULOG_SUBMIT_FAILURE for HTCondor Node'
  - 'ERROR: parse_condor_submit failed:'
relayed_signatures:
  - 'failed while reading from pipe.'
explains:
  - dag-node-failed
  - submit-failed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_submit.cpp
  - title: 'HTCondor V8_8_17, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_submit.cpp
