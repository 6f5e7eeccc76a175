id: dag-node-name-illegal
title: 'A DAG node name has an illegal character or is a reserved word'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan uses `+` as a separator in node names and refuses it in yours; some versions of the 8.x series refuse a dot
  (`.`) too. PARENT, CHILD and ALL_NODES are reserved words. Names generated from file names are the usual source.
fix:
  - >-
    Replace dots and plus signs in node names with underscores, and rename a node called PARENT, CHILD or ALL_NODES, on
    every line that uses them.
  - >-
    To keep such characters, if you use no splices, set `DAGMAN_ALLOW_ANY_NODE_NAME_CHARACTERS = True` in the DAG's CONFIG
    file, where the version has it.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`. It worked if the `.dagman.out` file shows nodes being submitted.
signatures:
  - 'JobName ... contains one or more illegal characters'
  - 'contains one or more illegal characters (''+'', ''.'')'
  - 'Node name contains illegal charater'
  - 'JobName cannot be a reserved word'
  - 'NodeName cannot be a reserved word'
  - 'Node name is a reserved word'
relayed_signatures:
  - 'ERROR: token (...) is a reserved word'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor V8_8_17, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, dag_parser.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/dag_parser.cpp
