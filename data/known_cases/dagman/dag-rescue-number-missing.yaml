id: dag-rescue-number-missing
title: 'The rescue DAG that -DoRescueFrom asks for does not exist'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  No rescue file with that number lies beside the DAG file. The number is wrong, or an earlier `-force` or
  `-DoRescueFrom` renamed the file to end in `.old`. The option is also passed on to every sub-DAG, which fails if it
  has no rescue file of that number. The DAG whose file is named was not submitted.
fix:
  - >-
    List the rescue files with `ls <DAG file>*.rescue*`. To use one that ends in `.old`, rename it without that ending.
  - >-
    Give a number from that list, or leave the option out to use the newest. If the file named is a sub-DAG's, submit
    the outer DAG without the option. It worked if that DAG starts without this error.
signatures:
  - 'ERROR: -dorescuefrom 3 specified, but rescue DAG file flow.dag.rescue003 does not exist!'
sources:
  - title: 'HTCondor 7491a145f6, dagman_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/dagman_utils.cpp
  - title: 'HTCondor 7491a145f6, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dag.cpp
