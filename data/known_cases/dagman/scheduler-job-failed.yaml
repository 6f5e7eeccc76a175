id: scheduler-job-failed
title: 'DAGMan, or another scheduler universe job, exited with an error'
area: dagman
kind: symptom
actor: submitter
basis: inferred
cause: >-
  A job that the schedd runs itself, nearly always DAGMan, ended with a status other than 0. For DAGMan, 1 means that the DAG
  failed, and 2 usually that it was removed. 3 usually means that it was stopped, as when the schedd shuts down. After
  3 or more it stays in the queue to be started again. The schedd does not know why.
fix:
  - 'If `condor_q {job}` still lists the DAGMan job, do not submit the DAG again.'
  - 'Find its folder with `condor_q {job} -af Iwd Cmd`, or with `condor_history` once it has left the queue.'
  - >-
    For DAGMan, run `condor-kb why <DAG file>` there. For another program, run `condor-kb why {job}`, which reads its
    `error` file.
signatures:
  - 'scheduler universe job (12.0) pid 4711 exited with status ...'
  - 'scheduler universe job (12.0) pid 4711 exited with code ...'
explains:
  - job-start-loop
sources:
  - title: 'HTCondor 7491a145f6, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dagman_main.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, dagman_main.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.h
