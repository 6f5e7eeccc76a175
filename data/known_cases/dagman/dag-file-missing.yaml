id: dag-file-missing
title: 'The DAG file, or a file that it includes, cannot be read'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The DAG input file, a SPLICE, SUBDAG, INCLUDE or CONFIG file that it names, or the file given to `-load_save` does not
  exist or is not readable. Relative names start in the directory where condor_submit_dag was run, or for a splice or
  sub-DAG at its DIR. A `MultiLogFiles` line can also name a node's submit file.
fix:
  - >-
    Check the name, and that you may read the file, with `ls -l`, and submit from the DAG's directory or add
    `-usedagdir`.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`, with `-usedagdir` if you need it. It worked if the `.dagman.out`
    file says "Dag contains" with the right number of nodes.
signatures:
  - 'ERROR: Could not open file flow.dag for input (cwd /home/ada)'
  - 'Could not read DAG file'
  - 'Error reading DAG file:'
  - 'Can''t read DAGMan config file:'
  - 'MultiLogFiles::FileReader::Open(): safe_fopen_wrapper_follow(flow.dag) failed with errno 2 (No such file or directory)'
  - 'MultiLogFiles::readFileToString: safe_fopen_wrapper_follow(flow.dag) failed with errno 2 (No such file or directory)'
  - 'MultiLogFiles::FileReader::Open(): safe_fopen_wrapper_follow(flow.dag) failed with errno 13 (Permission denied)'
  - 'MultiLogFiles::readFileToString: safe_fopen_wrapper_follow(flow.dag) failed with errno 13 (Permission denied)'
  - 'ERROR: Provided file path does not exist'
  - 'ERROR: Failed to open more.dag: Provided file path does not exist'
explains:
  - dag-syntax-error
  - dag-subdag-submit-failed
sources:
  - title: 'HTCondor v25.13.2, dag_parser.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dag_parser.h
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, condor_submit_dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/condor_submit_dag.cpp
  - title: 'HTCondor v25.13.2, read_multiple_logs.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/read_multiple_logs.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
