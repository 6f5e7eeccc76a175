id: job-start-loop
title: 'The job looks idle, but its last start failed or was cut short'
area: idle
kind: symptom
actor: either
basis: inferred
cause: >-
  Often the job keeps starting and failing, so `condor_q` rarely shows it running. After several shadow
  exceptions the schedd gives up the slot. It makes a job wait in a cool down after some failures to start, after an
  eviction for which the site's `SYSTEM_ON_VACATE_COOL_DOWN` asks, and when a DAGMan or other scheduler universe job
  fails.
details:
  - 'It has been started {starts} times.'
fix:
  - >-
    On the access point run `condor-kb why {job}`. It reads the text under `Shadow exception!` or `Job was evicted` in
    the job's event log.
  - >-
    If there is none, read the ShadowLog on the access point, then the StarterLog on the machine in `condor_q {job} -af
    LastRemoteHost`.
  - >-
    A scheduler universe job has no shadow: read its `error` file or the DAG's `.dagman.out`, and the SchedLog.
  - 'It is over when the job stays running or finishes.'
signatures:
  - 'Match for cluster 12 has had 5 shadow exceptions, relinquishing.'
  - 'Match for 12.0 has had 5 shadow exceptions, relinquishing.'
  - 'Job is in cool down.'
explains:
  - shadow-exception
  - job-requeued
  - job-evicted
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor v25.13.2, troubleshooting.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/users-manual/troubleshooting.rst
