id: arc-ce-not-accepting
title: 'The ARC CE is not taking or answering requests'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The CE refuses new jobs, as in a downtime, or did not answer the gridmanager in time. `STAGE_IN` and `STAGE_OUT` also
  time out when the job's files take longer to move than `GRIDMANAGER_GAHP_CALL_TIMEOUT` (300 seconds by default).
fix:
  - >-
    Check the site's downtimes and `arcinfo` for that CE, and tell the site if it lasts.
  - >-
    If only jobs with large files time out, make the files smaller or ask the admin to raise that setting.
  - >-
    Run `condor_release {job}` when it is back. It worked if the job is not held again.
signatures:
  - 'New job submission is not allowed'
  - 'ARC_JOB_NEW timed out'
  - 'ARC_DELEGATION_NEW timed out'
  - 'ARC_JOB_STAGE_IN timed out'
  - 'ARC_JOB_STAGE_OUT timed out'
explains:
  - job-held
  - grid-job-failed
  - arc-job-failed
  - arc-delegation-failed
sources:
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
  - title: 'HTCondor, arcjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_gridmanager/arcjob.cpp
