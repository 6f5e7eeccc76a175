id: cluster-materializes-gradually
title: 'Only part of the cluster is in the queue, as its submit file asks'
area: harmless
kind: harmless
actor: submitter
basis: inferred
cause: >-
  With `max_idle` or `max_materialize` the schedd makes further jobs only as earlier ones start or end. Held jobs count
  against both, so they can stall the rest.
details:
  - '{job.JobMaterializeNextProcId} of its {job.TotalSubmitProcs} jobs have been made so far.'
  - 'It has `max_idle = {job.JobMaterializeMaxIdle}`.'
fix:
  - 'Wait, or raise the limit with `condor_qedit <cluster> JobMaterializeMaxIdle <number>` or `JobMaterializeLimit`.'
when: >-
  JobMaterializeNextProcId < TotalSubmitProcs && JobStatus <= 2 && (JobMaterializePaused ?: 0) == 0
  && (JobMaterializeMaxIdle isnt undefined || JobMaterializeLimit < TotalSubmitProcs)
example: |
  JobStatus = 1
  JobMaterializeMaxIdle = 20
  JobMaterializeNextProcId = 20
  TotalSubmitProcs = 500
sources:
  - title: 'HTCondor 7491a145f6, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor 7491a145f6, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
