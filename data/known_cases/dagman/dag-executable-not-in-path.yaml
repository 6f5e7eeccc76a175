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
  - 'Run `which condor_dagman` in a login shell on the access point, to see where it is installed.'
  - >-
    Add HTCondor's `bin` directory to PATH in the script, cron job or service that submits the DAG. If that runs where
    HTCondor is not installed, submit from the access point itself.
  - 'Submit the DAG again. It worked if the DAG gets a cluster number.'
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
