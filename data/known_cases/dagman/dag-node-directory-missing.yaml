id: dag-node-directory-missing
title: 'DAGMan cannot enter the directory of a node or splice'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan could not change to the directory after `DIR`. It does not exist, you may not enter it, or the path is relative
  to another place: it starts where condor_submit_dag was run, and inside a splice at the splice's own DIR. "DAG
  directory" is instead the directory of a DAG file, usually a spliced or included one, under `-usedagdir`.
fix:
  - 'Create the directory or correct `DIR`, and submit from the directory that the paths were written for.'
  - >-
    For "DAG directory", correct the path on the SPLICE or INCLUDE line. It starts at the directory of the DAG file that
    has the line.
  - >-
    Once the DAG has exited with an error, run `condor_submit_dag -update_submit <DAG file>` with your usual options but
    not `-force`. It worked if the node is submitted.
signatures:
  - 'Could not change to node directory'
  - 'Could not change to node directory ... Unable to chdir to'
  - 'Could not change to DAG directory'
  - 'Failed to change into DAG directory'
  - 'changing to node directory'
  - 'ERROR: can''t change to directory ... Unable to chdir'
explains:
  - dag-node-submit-failed
  - dag-subdag-submit-failed
  - dag-syntax-error
  - dag-script-cannot-start
sources:
  - title: 'HTCondor v25.13.2, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_submit.cpp
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor V8_8_17, dagman_recursive_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_recursive_submit.cpp
  - title: 'HTCondor v25.13.2, tmp_dir.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/tmp_dir.cpp
