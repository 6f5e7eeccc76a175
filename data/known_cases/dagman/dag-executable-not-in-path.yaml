id: dag-executable-not-in-path
title: 'condor_dagman is not in PATH'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  To submit a DAG, the tool looks for the condor_dagman program in PATH and did not find it. The Python bindings from
  pip do not include it, and cron jobs, services and containers often have a short PATH.
fix:
  - 'Run `which condor_dagman`. Add HTCondor''s `bin` directory to PATH, or submit from the access point itself.'
  - >-
    Or name the program: `condor_submit_dag -dagman <path of condor_dagman> <DAG file>`. It worked if a cluster number
    is printed.
signatures:
  - 'ERROR: can''t find condor_dagman in PATH, aborting.'
  - 'Failed to locate condor_dagman executable in PATH'
explains:
  - dag-cannot-write-files
sources:
  - title: 'HTCondor V8_8_17, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/condor_submit_dag.cpp
  - title: 'HTCondor v25.13.2, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dagman_utils.cpp
