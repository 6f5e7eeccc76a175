id: job-router-submit-failed
title: 'The job router cannot submit to the local HTCondor schedd'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The job router matched the job to a route but could not put it in the destination queue; the line before says why.
  "Can't find address of schedd" means that the local `condor` service is not running, or that `JOB_ROUTER_SCHEDD2_POOL`
  or `JOB_ROUTER_SCHEDD2_NAME` names the wrong collector or schedd. "Improperly configured" is the CE refusing to start,
  because the local schedd would not let the router submit as other users.
fix:
  - >-
    Check that the destination schedd is up: `condor_status -schedd`, or `condor_ce_status -schedd` on a CE whose batch
    system is not HTCondor. If it refused the job, read its SchedLog.
  - >-
    If a CE cannot find its HTCondor pool's schedd, set `JOB_ROUTER_SCHEDD2_POOL` to `<central manager>:9618` and
    `JOB_ROUTER_SCHEDD2_NAME` to the schedd's name in the CE's configuration.
  - >-
    For "improperly configured", set `QUEUE_SUPER_USER_MAY_IMPERSONATE = .*` in the local HTCondor and run
    `condor_reconfig`.
  - >-
    On a CE, run `condor_ce_reconfig`, or `systemctl start condor-ce` if it is down. It worked if new jobs appear in the
    destination queue.
signatures:
  - 'JobRouter failure ... failed to submit job'
  - 'ERROR (pool cm.example.org) Can''t find address of schedd'
  - 'ERROR (schedd ce.example.org at pool cm.example.org:9618) Can''t find address of schedd'
  - |-
    Can't find address of schedd
    JobRouter failure ... failed to submit job
  - 'HTCondor batch system is improperly configured for use with HTCondor CE'
explains:
  - ce-job-not-routed
  - schedd-not-found
  - connection-failed
sources:
  - title: 'HTCondor-CE documentation, logs.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/logs.md
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor v25.13.2, submit_job.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/submit_job.cpp
  - title: 'HTCondor-CE, verify_ce_config.py'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/verify_ce_config.py
  - title: 'HTCondor-CE documentation, local-batch-system.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/configuration/local-batch-system.md
