id: dag-aborted
title: 'DAGMan gave up before the DAG was finished'
area: dagman
kind: symptom
actor: submitter
basis: inferred
cause: >-
  DAGMan stopped early. Once nodes have started, it usually removes its running jobs and writes a rescue DAG. These
  closing lines are the same whatever went wrong: a failed node, an error in the DAG file, an unreadable node log, or
  removal by a user.
fix:
  - >-
    On the access point run `condor-kb why <DAG file>`, or read the first ERROR after the last "STARTING UP" in the
    `.dagman.out` file beside it. "Received SIGUSR1" there means that the DAG was removed. If that file is empty, read
    `.lib.err`.
  - >-
    Mend that and run `condor_submit_dag -update_submit <DAG file>` with your usual options but not `-force`. It
    continues from the rescue DAG if there is one. It worked if the log ends with "EXITING WITH STATUS 0".
signatures:
  - 'Writing Rescue DAG to flow.dag.rescue001...'
  - '(condor_DAGMAN) pid 4711 EXITING WITH STATUS 1'
  - 'DAG status: 1 (DAG_STATUS_ERROR)'
  - '(condor_DAGMAN) pid 4711 EXITING WITH STATUS 2'
  - 'Rescue DAG file, created after running'
  - 'DAG Abort: DAG is exiting and writing rescue file.'
relayed_signatures:
  - 'Aborting DAG'
  - 'ERROR while bootstrapping'
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor V8_8_17, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dag.cpp
  - title: 'HTCondor v25.13.2, dag.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.h
  - title: 'HTCondor 7491a145f6, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor 7491a145f6, daemon_core_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_daemon_core.V6/daemon_core_main.cpp
