id: dag-files-already-exist
title: 'Files from an earlier run of this DAG already exist'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit_dag will not overwrite the `.condor.sub`, `.lib.out`, `.lib.err` and `.dagman.log` files of an earlier
  run of the same DAG. That run may have finished, failed before it wrote a rescue DAG, or still be in the queue.
  Python's "Unable to write condor_dagman output files" can also mean that the rescue DAG asked for by number does not
  exist.
fix:
  - 'Check with `condor_q -dag` that the earlier run is no longer in the queue.'
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`. Finished nodes run again, unless the earlier run left a rescue
    DAG or a `.lock` file.
  - >-
    Or run `condor_submit_dag -force <DAG file>`, which also sets rescue DAGs aside.
    In Python: `Submit.from_dag(name, {"force": True})`.
  - 'In Python, if the line before the exception names `-dorescuefrom`, correct that number or leave it out.'
  - 'It worked if a cluster number is printed.'
signatures:
  - |-
    condor_submit_dag
    ERROR: "flow.dag.condor.sub" already exists.
  - 'Some file(s) needed by condor_dagman already exist.'
  - 'Some file(s) needed by ... already exist.'
  - 'use the "-f" option to force them to be overwritten'
  - 'use the "-update_submit" option to update the submit file and continue'
  - 'Unable to write condor_dagman output files'
  - |-
    ERROR: "flow.dag.condor.sub" already exists.
    Some file(s) needed by ... already exist.
explains:
  - dag-subdag-submit-failed
sources:
  - title: 'HTCondor V8_8_17, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/condor_submit_dag.cpp
  - title: 'HTCondor v25.13.2, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dagman_utils.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
