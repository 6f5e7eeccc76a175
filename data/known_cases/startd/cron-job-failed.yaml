id: cron-job-failed
title: A startd or schedd cron script failed or printed bad output
area: startd
kind: cause
actor: admin
basis: reproduced
cause: >-
  A script from STARTD_CRON_JOBLIST (or the schedd's or the benchmarks' list) has a missing or invalid setting, could
  not be run, was still running at its next turn, or printed a line that is not `Name = value`. Its attributes are then
  missing or stale, and a START expression that needs them, such as a health check, keeps jobs away.
details:
  - 'The cron job is {cron_job}.'
fix:
  - >-
    Find the script with `condor_config_val -dump CRON BENCHMARKS` and run it as the condor user.
  - >-
    If it was skipped or not run, the lines before say why: correct its setting, such as `_EXECUTABLE`, `_CWD` or
    `_PERIOD`.
  - >-
    Make it executable, make it finish within its period, and have it print only lines such as `NodeHealthy = True`,
    with strings in double quotes.
  - >-
    Run `condor_reconfig`. It worked if the script's next run logs no such message.
signatures:
  - 'CronJob: Error running job ''{cron_job}'''
  - 'Cron: Error running job ''{cron_job}'''
  - 'CronJob: Job ''{cron_job}'' is still running!'
  - 'Failed to initialize job ''{cron_job}''; skipping'
  - |-
    Can't insert '...' into '...' ClassAd
    CronJob:
  - 'CronJobParams: No path found for job'
explains:
  - create-process-failed
sources:
  - title: 'HTCondor v25.13.2, cron_job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/cron_job.cpp
  - title: 'HTCondor V7_4_2, cronjob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_c++_util/cronjob.cpp
  - title: 'HTCondor v25.13.2, cron_job_mgr.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/cron_job_mgr.cpp
  - title: 'HTCondor v25.13.2, classad_cron_job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/classad_cron_job.cpp
  - title: 'HTCondor v25.13.2, cron_job_params.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/cron_job_params.cpp
