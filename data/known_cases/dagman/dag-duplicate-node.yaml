id: dag-duplicate-node
title: 'Two DAG nodes have the same name'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Every node and splice in a DAG needs a name of its own, and this one is used twice. Usually a script that generates
  the DAG builds names from inputs that repeat, or appended to the file of an earlier run.
details:
  - 'The name is {node}.'
fix:
  - 'List the repeats: `awk ''toupper($1)=="JOB"{print $2}'' <DAG file> | sort | uniq -d`. Rename or delete them.'
  - 'If that lists none, look for the name on SPLICE, SUBDAG, SERVICE and FINAL lines too, and in included files.'
  - >-
    Run `condor_submit_dag -update_submit <DAG file>` with your usual options. It worked if the `.dagman.out` file shows
    nodes being submitted.
signatures:
  - 'node name ''{node}'' already exists in DAG'
  - 'ERROR: Node {node} already exists in DAG.'
  - 'Splice names must be unique per dag file.'
  - 'must not also be a splice name.'
  - 'Found name collision while taking ownership of node'
  - 'Splice name ''{node}'' must not also be a node name.'
  - 'ERROR: Node name {node} already associated with a splice in DAG'
  - 'ERROR: Splice name {node} already associated with a node in DAG.'
  - 'ERROR: Splice named {node} already exists in DAG.'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor V8_8_17, dagman_commands.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/dagman_commands.cpp
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor V8_8_17, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/parse.cpp
  - title: 'HTCondor 7491a145f6, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/parse.cpp
