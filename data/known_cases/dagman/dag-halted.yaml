id: dag-halted
title: 'The DAG is halted and submits no new nodes'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The DAG was paused, by a file with the DAG file's name and `.halt` added or by `htcondor dag halt`. Running jobs
  finish but nothing new starts, and when none is left DAGMan writes a rescue DAG and exits. It may then say that jobs
  failed, and list none.
fix:
  - 'Delete the `.halt` file if there is one. Before 24.8 that is enough.'
  - 'From 24.8, deleting it does not resume the DAG: also run `htcondor dag resume <DAGMan job id>`.'
  - >-
    If DAGMan has already exited, run the same `condor_submit_dag` command, but without `-force`, which would run the
    finished nodes again. It worked if new nodes are submitted.
signatures:
  - 'DAG is halted because halt file flow.dag.halt exists'
  - 'Exiting because DAG is halted and no jobs or scripts are running'
  - 'DAG status: 6 (DAG_STATUS_HALTED)'
explains:
  - dag-aborted
  - dag-node-failed
sources:
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dag.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.h
  - title: 'HTCondor v25.13.2, upgrading-from-24-0-to-25-0-versions.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
  - title: 'HTCondor v25.13.2, v24-version.hist'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v24-version.hist
