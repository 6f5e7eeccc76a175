id: dag-node-log-in-tmp
title: 'The DAG''s node log is under /tmp, which DAGMan refuses by default'
area: dagman
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The node log, which by default lies beside the DAG file, would be under /tmp, where a cleaner could delete it while
  the DAG runs. DAGMan warns about that, and with the default DAGMAN_USE_STRICT the warning stops the DAG. Test suites
  and tools that use temporary directories run into this. Any path that begins with those four characters counts, such
  as /tmpdata.
fix:
  - >-
    Run the DAG from a directory outside /tmp, with the DAG file moved there too, and check that
    `DAGMAN_DEFAULT_NODE_LOG` does not point into /tmp. For a throw-away test, set `DAGMAN_USE_STRICT = 0` in the DAG's
    CONFIG file instead.
  - >-
    If the DAG stopped at the warning, run `condor_submit_dag -update_submit <DAG file>`. It worked if nodes are
    submitted.
signatures:
  - 'Warning: default node log file /tmp/run/flow.dag.nodes.log is in /tmp'
explains:
  - dag-strict-warning-fatal
sources:
  - title: 'HTCondor v25.13.2, dagman_main.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_main.cpp
