id: dag-already-running
title: 'Another DAGMan is already running this DAG'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  The DAG's lock file belongs to a DAGMan process that is still alive, so this second one exited. The same DAG was
  submitted twice, two sub-DAG nodes name the same file, or the first DAGMan outlived a crash of the schedd. Recent
  releases say the same when the file system cannot lock files at all.
fix:
  - >-
    Find the first run with `condor_q -dag -nobatch`. Let it finish, or remove it, which also removes its running jobs,
    and wait until it has left the queue. If none is listed, look for its process with `pgrep -af condor_dagman` on the
    access point.
  - >-
    If the DAG still has work to do once that run is gone, run `condor_submit_dag -update_submit <DAG file>` with your
    usual options but not `-force`. Leave any `.lock` file in place: it makes DAGMan recover the finished nodes.
  - >-
    If the message comes back with no DAGMan running, run the DAG from a local disk. It worked if the `.dagman.out` file
    shows nodes being submitted.
signatures:
  - 'it looks like another instance of DAGMan is currently running on this DAG'
  - 'if that is not the case, delete the lock file (flow.dag.lock) and re-submit the DAG'
  - 'Duplicate DAGMan PID 4711 is alive; this DAGMan should abort.'
explains:
  - dag-aborted
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor V8_8_17, dagman_util.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_util.cpp
