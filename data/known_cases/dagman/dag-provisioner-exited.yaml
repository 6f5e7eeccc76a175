id: dag-provisioner-exited
title: 'The DAG''s PROVISIONER job ended before it reported that the resources were ready'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  DAGMan starts no other node until the PROVISIONER node's job sets `ProvisionerState` in its ad to say that
  provisioning is complete. The job ended before DAGMan saw that, and DAGMan exited. A DAGMan that is restarted after
  that job has ended stops here too.
details:
  - 'The node is {node}.'
fix:
  - >-
    Read that job's `error` and `output` files, and mend it. It must set `ProvisionerState` as the manual describes,
    and then keep running.
  - >-
    Delete the `.lock` file beside the DAG file, or DAGMan replays the old node log and stops at the same event.
    Nodes that had finished then run again, unless you mark them `DONE`.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`. It worked if the `.dagman.out` file shows other nodes being
    submitted after the PROVISIONER node.
signatures:
  - 'ERROR: Provisioner node {node} job exited before giving DAGMan the go ahead!'
explains:
  - dag-aborted
  - dag-node-failed
sources:
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
  - title: 'HTCondor 7491a145f6, dagman-advance-functionality.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/automated-workflows/dagman-advance-functionality.rst
