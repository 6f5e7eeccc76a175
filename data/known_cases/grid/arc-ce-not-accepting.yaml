id: arc-ce-not-accepting
title: 'The ARC CE is not taking or answering requests'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The CE refuses new jobs, as in a downtime, or a request took longer than `GRIDMANAGER_GAHP_CALL_TIMEOUT` (300 seconds
  by default). That time includes moving the job's files and waiting on the access point, where by default requests with
  the same credential run one at a time. So other jobs' transfers, or another slow CE, can time out a healthy one.
fix:
  - >-
    Check the site's downtimes and `arcinfo` for that CE, and tell the site if it lasts.
  - >-
    If only jobs with large files time out, make the files smaller or ask the admin to raise that setting.
  - >-
    If the CE is well and many jobs time out together, submit fewer at a time, or ask the admin to lower
    `GRIDMANAGER_MAX_PENDING_REQUESTS` (50 by default): requests beyond it wait without being timed.
  - >-
    Run `condor_release {job}` when the cause is gone. It worked if the job is not held again.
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
  - title: 'HTCondor, gahp-client.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_gridmanager/gahp-client.cpp
  - title: 'HTCondor, io_loop_pthread.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/arc_gahp/io_loop_pthread.cpp
