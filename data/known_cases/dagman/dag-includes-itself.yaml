id: dag-includes-itself
title: 'A DAG file includes or splices itself'
area: dagman
kind: cause
actor: submitter
basis: inferred
cause: >-
  An INCLUDE or SPLICE line leads back, directly or through other files, to a file that DAGMan is still reading. DAGMan
  stops before it runs any node.
fix:
  - >-
    Follow the INCLUDE and SPLICE lines from the file that the message names, and remove the one that closes the loop.
    To repeat a DAG, use a SUBDAG EXTERNAL node with RETRY, and a POST script that fails until the last round.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>` with your usual options. It worked if the `.dagman.out` file shows
    nodes being submitted.
signatures:
  - 'ERROR: Recursive DAG file parsing detected with /home/ada/flow.dag'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor 7491a145f6, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/parse.cpp
