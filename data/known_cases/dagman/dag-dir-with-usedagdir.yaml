id: dag-dir-with-usedagdir
title: 'A node has a DIR, and the DAG was submitted with -usedagdir'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `-usedagdir` runs every node in the directory of its DAG file, and `DIR` gives a node a directory of its own. DAGMan
  refuses a DAG that uses both. A sub-DAG inherits the option from the DAG above it.
fix:
  - >-
    Leave out `-usedagdir` and submit from the DAG file's directory. Or keep it, take `DIR` off the node lines, and
    adjust those nodes' paths to start at the DAG file's directory.
  - >-
    Run `condor_submit_dag -update_submit <DAG file>`, with `-usedagdir` if you kept it. It worked if the `.dagman.out`
    file shows nodes being submitted.
signatures:
  - 'ERROR: DIR specification in ... lines not allowed with -UseDagDir command-line argument'
  - 'ERROR: Node DIR <directory> sub-command can not be used with -UseDagDir'
explains:
  - dag-syntax-error
sources:
  - title: 'HTCondor 7491a145f6, parse.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/parse.cpp
