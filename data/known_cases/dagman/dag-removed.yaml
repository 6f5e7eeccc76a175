id: dag-removed
title: 'The DAGMan job was removed from the queue'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan received SIGUSR1, which is how the schedd tells it that its own job has been removed. Someone ran condor_rm on
  it, a parent DAG or workflow tool cancelled it, or a removal policy fired. It removes its node jobs and writes a
  rescue DAG. "OtherJobRemoveRequirements" alone can also mean that DAGMan crashed or exited with jobs still queued.
fix:
  - 'If you did not mean that, the last event in the `.dagman.log` file says who removed it, or how else it ended.'
  - >-
    Once DAGMan has left the queue, run the same `condor_submit_dag` command, without `-force`, to continue; if there is
    no rescue DAG, add `-update_submit`. It worked if new nodes are submitted.
signatures:
  - |-
    Received SIGUSR1
    Aborting DAG
  - 'DAG status: 4 (DAG_STATUS_RM)'
  - 'removed because <OtherJobRemoveRequirements = DAGManJobId =?= 12> fired when job (12.0) was removed'
  - 'DAG Removed: User removed scheduler job from queue.'
explains:
  - dag-aborted
  - dag-node-job-removed
  - job-removed
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, dag.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.h
  - title: 'HTCondor v25.13.2, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dagman_utils.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor 7491a145f6, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dagman_main.cpp
