id: python-spool-given-cluster-ad
title: 'Schedd.spool() was given an ad that is not a job''s'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  Spooling needs one ad for each job, with `ClusterId` and `ProcId`. The cluster ad of a submit result has no proc id.
fix:
  - >-
    With `htcondor2`, call `schedd.spool(result)`. With the first bindings, pass the job ads:
    `schedd.spool(list(submit.jobs(clusterid=result.cluster())))`, giving `jobs()` the same `count` as `submit()` and a
    fresh iterator over any `itemdata`.
  - 'Remove the held jobs of the failed try and submit again. It worked if the jobs leave the held state.'
signatures:
  - 'Job ad 0 did not have a proc id'
  - 'Job ad 0 did not have a cluster id'
explains:
  - python-bindings-error
  - spool-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
