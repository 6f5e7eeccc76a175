id: dag-nested-with-job-line
title: 'A JOB line names another DAG''s .condor.sub file'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A node's submit file ends in `.condor.sub`, the name of the file that condor_submit_dag writes. That was the old way
  to run one DAG inside another, and DAGMan now refuses it before it runs any node. Older releases refuse `.condor.sub`
  anywhere in the path, as in `job.condor.submit`.
fix:
  - >-
    Replace the line with `SUBDAG EXTERNAL <node> <inner DAG file>`, keeping any `DIR`. If the file is an ordinary
    submit file, take `.condor.sub` out of its name, on disk and on the line.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>` with your usual options. It worked if the `.dagman.out` file shows
    nodes being submitted.
signatures:
  - 'Error: The use of the JOB keyword for nested DAGs is prohibited.'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor 7491a145f6, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/parse.cpp
