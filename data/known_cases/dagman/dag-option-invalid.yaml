id: dag-option-invalid
title: 'condor_submit_dag did not accept its command line'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  An option is misspelt, is not in this version, lacks a valid value, contradicts another or follows the DAG file, or no
  DAG file was given. Nothing was submitted.
fix:
  - 'Compare the command with `condor_submit_dag -help`. Options go before the DAG file.'
  - 'Run it again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: no dag file specified; aborting.'
  - 'ERROR: no arguments allowed after DAG file name(s)'
  - |-
    Error: Unknown flag '...' provided
    Usage: condor_submit_dag
  - |-
    Error: Option ... requires an additional argument
    Usage: condor_submit_dag
  - |-
    Error: Both ... can't be used at the same time
    Usage: condor_submit_dag
  - '-DoRescueFrom value must be non-negative; aborting.'
sources:
  - title: 'HTCondor 7491a145f6, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/dagman_utils.cpp
  - title: 'HTCondor 7491a145f6, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/condor_submit_dag.cpp
