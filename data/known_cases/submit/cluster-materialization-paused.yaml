id: cluster-materialization-paused
title: 'The rest of the cluster''s jobs are not being made'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  With `max_idle` or `max_materialize`, the schedd makes a cluster's jobs a few at a time, and it has paused this one.
  `condor_hold` on a cluster pauses it, and releasing single jobs does not resume it. It also pauses when it cannot
  make a job: usually a `queue` item gives a command a bad value.
details:
  - 'The log of cluster {cluster} gives the reason `{reason}`.'
fix:
  - 'If it was held, run `condor_release {cluster}`, with the cluster''s number alone. `condor_q -factory` shows its state.'
  - 'Otherwise correct what the reason names, and submit only the items that were not yet queued.'
  - 'It worked if the log shows further jobs being submitted.'
signatures:
  - 'failed to create ClassAd for Job 12.3 :'
probe_values: [cluster, reason]
sources:
  - title: 'HTCondor v25.13.2, qmgmt_factory.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt_factory.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
