id: dagman-ad-update-failed
title: 'DAGMan could not update its own job ad'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  DAGMan copies its progress into its job's ad, where `condor_q` reads it, and the schedd did not take this update. The
  DAG carries on unless DAGMAN_USE_STRICT is 3; `condor_q` may show old counts until the next update.
fix:
  - 'Do nothing if it is occasional. If it repeats, ask the admin whether the schedd is overloaded or restarting.'
signatures:
  - 'WARNING: queue transaction failed. No attributes were set.'
sources:
  - title: 'HTCondor 7491a145f6, dagman_classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_dagman/dagman_classad.cpp
