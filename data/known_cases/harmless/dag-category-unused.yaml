id: dag-category-unused
title: 'A DAG category has no nodes or no limit, so it throttles nothing'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  A MAXJOBS line names a category that no node is in, or a CATEGORY line names one that has no MAXJOBS. DAGMan warns and
  carries on, unless DAGMAN_USE_STRICT is 2 or more.
details:
  - 'The category is {category}.'
fix:
  - 'Do nothing if the DAG runs and no limit was meant.'
  - >-
    Otherwise spell the name alike in `CATEGORY <node> <name>` and `MAXJOBS <name> <count>`, with a leading `+` if
    splices share it. It worked if the next run has no such warning.
signatures:
  - 'Warning: category {category} has no assigned nodes, so the throttle setting (10) will have no effect'
  - 'Warning: category {category} has no throttle value set'
sources:
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
