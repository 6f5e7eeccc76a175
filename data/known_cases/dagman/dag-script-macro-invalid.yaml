id: dag-script-macro-invalid
title: 'A SCRIPT line has an argument starting with $ that DAGMan cannot fill'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  DAGMan takes every script argument that starts with `$` for one of its own macros, such as `$RETRY` or `$RETURN`; it
  does not expand shell variables or VARS. This one is unknown to this version, or has no value before the job runs, as
  `$RETURN` in a PRE script. With the default DAGMAN_USE_STRICT the warning stops the DAG.
details:
  - 'The node is {node}.'
fix:
  - >-
    Write the value itself on the SCRIPT line, or read the variable inside the script. Use `$RETURN` and `$JOBID` only
    for POST scripts.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`. It worked if the `.dagman.out` file says that the script
    "completed successfully".
signatures:
  - 'Warning: unrecognized macro ... in node {node} PRE script arguments'
  - 'Warning: unrecognized macro ... in node {node} POST script arguments'
  - 'macro should not be used as a PRE script argument!'
explains:
  - dag-strict-warning-fatal
sources:
  - title: 'HTCondor 7491a145f6, script.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/script.cpp
