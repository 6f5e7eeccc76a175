id: dag-subdag-submit-failed
title: 'DAGMan could not prepare a sub-DAG'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  For a SUBDAG EXTERNAL node, DAGMan runs `condor_submit_dag -no_submit` on the inner DAG file, and that failed. Usually
  the inner file does not exist yet, is in another directory or cannot be read. Otherwise the node's `DIR` cannot be
  entered, the inner CONFIG line is at fault, condor_submit_dag is not in DAGMan's PATH, or the outer DAG's
  `-DoRescueFrom` was passed on and the inner DAG has no such rescue file.
fix:
  - >-
    Read the error just above this line in the outer DAG's `.dagman.out`, in its `.lib.err` file, or on the terminal
    after `-do_recurse`, and mend what it names. If there is none, check that DAGMan's PATH has condor_submit_dag.
  - 'If an earlier node writes the inner DAG, make that node a PARENT of this one and do not use `-do_recurse`.'
  - >-
    Once the outer DAG has exited with an error, submit it again, without `-DoRescueFrom`. It worked if the sub-DAG's
    node is submitted.
signatures:
  - 'ERROR: condor_submit_dag -no_submit failed'
explains:
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, dagman_recursive_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_recursive_submit.cpp
  - title: 'HTCondor v25.13.2, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/condor_submit_dag.cpp
  - title: 'HTCondor 7491a145f6, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/dagman_utils.cpp
