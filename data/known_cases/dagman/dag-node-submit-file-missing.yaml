id: dag-node-submit-file-missing
title: 'The submit file of a DAG node cannot be opened'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan cannot open the submit file on a node's JOB line, so every attempt to submit the node fails. The name is wrong,
  you may not read the file, or the path is relative to another directory: it starts where condor_submit_dag was run, or
  in the node's DIR, and not where the DAG file is.
fix:
  - >-
    Correct the file name or `DIR` on the JOB line, or submit from the DAG's directory, or use `condor_submit_dag
    -usedagdir`. After "Permission denied", make the file readable to you instead.
  - >-
    Once the DAG has exited with an error, run `condor_submit_dag` again, without `-force`; finished nodes are skipped.
    It worked if the log says "assigned HTCondor ID" for the node.
signatures:
  - 'could not open submit file : node.sub - can''t open file'
  - 'could not open submit file :'
  - 'ERROR: submit attempt failed, errno=2 No such file or directory'
  - 'Read so far: ERROR: Failed to open command file'
  - 'From submit: ERROR: Failed to open command file'
explains:
  - dag-node-submit-failed
  - submit-description-not-found
  - submit-line-unused
sources:
  - title: 'HTCondor v25.13.2, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_submit.cpp
  - title: 'HTCondor V8_8_17, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
