id: arc-ce-not-accepting
title: 'The ARC CE is not taking or answering requests'
area: grid
kind: cause
actor: either
basis: inferred
cause: >-
  The CE refuses new jobs, as in a downtime, or did not answer the gridmanager in time. The job is not at fault.
fix:
  - >-
    Check the site's downtimes and `arcinfo` for that CE, and tell the site if it lasts.
  - >-
    Run `condor_release {job}` when it is back. It worked if the job gets a `GridJobId`.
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
sources:
  - title: 'PanDA Harvester, worker_errors.py'
    url: https://github.com/HSF/harvester/blob/d561b72fec/pandaharvester/harvestercore/worker_errors.py
