id: dag-unknown-node
title: 'The DAG refers to a node that is not defined'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A line such as PARENT, VARS, RETRY or DONE names a node that no JOB line defines. Node names are
  case-sensitive, old versions need the JOB line first, and the name of a splice counts only on a PARENT line. If the
  file named is a rescue file, the DAG was edited or regenerated after that file was written. "not found!" with no file
  and line can also mean that the node log names a node that the DAG no longer has.
details:
  - 'No node is named {node}.'
fix:
  - >-
    Correct the name at the line that the `.dagman.out` file gives, or add its JOB line above. To give a whole splice
    a RETRY or SCRIPT, make it a SUBDAG EXTERNAL.
  - >-
    If the line is in a `.rescue` file, delete that DONE line, or start afresh with `condor_submit_dag -force`, which
    runs every node again. If the name is only in the `.nodes.log` file, put its JOB line back.
  - >-
    Unless you used `-force`, run `condor_submit_dag -update_submit <DAG file>`. It worked if the `.dagman.out` file
    shows nodes being submitted.
signatures:
  - 'ERROR: flow.dag (line 9): Unknown Job {node}'
  - 'ERROR: flow.dag (line 9): Unknown Node {node}'
  - 'flow.dag (line 9): Unknown Job'
  - 'flow.dag (line 9): Unknown Node'
  - 'ERROR: Unknown parent node {node} specified'
  - 'ERROR: Unknown child node {node} specified'
  - 'ERROR: Unknown node {node} referenced'
  - 'ERROR: job ... not found!'
  - 'ERROR: Node ... not found!'
  - 'Failed to parse ... command: References undefined node {node}'
explains:
  - dag-syntax-error
  - dag-strict-warning-fatal
sources:
  - title: 'HTCondor v25.13.2, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/parse.cpp
  - title: 'HTCondor V8_8_17, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_dagman/parse.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
  - title: 'HTCondor 7491a145f6, condor_dag_checker.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/condor_dag_checker.cpp
