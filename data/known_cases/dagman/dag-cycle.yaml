id: dag-cycle
title: 'The DAG''s dependencies form a cycle'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The PARENT/CHILD lines make a loop: some node depends, directly or through others, on itself, so it can never start.
  By default DAGMan runs whatever it can and then exits. Typically a parent and child are swapped, or a node is on both
  sides of one line.
fix:
  - >-
    Follow the PARENT lines of the nodes that never ran and remove the circular dependency. To repeat a step, use RETRY
    or a sub-DAG.
  - 'On 24.10 or later, `condor_dag_checker <DAG file>` checks the file without running it.'
  - >-
    Run `condor_submit_dag -update_submit <DAG file>` with your usual options but not `-force`. It worked if the log
    ends with "EXITING WITH STATUS 0".
signatures:
  - 'ERROR: a cycle exists in the dag, please check input'
  - 'DAG status: 5 (DAG_STATUS_CYCLE)'
  - 'ERROR: a cycle exists in the DAG'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dag.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.h
  - title: 'HTCondor v25.13.2, upgrading-from-24-0-to-25-0-versions.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
