id: job-router-wrong-spool
title: 'The job router reads the wrong spool and never sees the jobs it routed'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The job router follows the destination schedd by reading `job_queue.log` in its spool directory. The routed job never
  appeared there, so the router gave up. `JOB_ROUTER_SCHEDD2_SPOOL` usually differs from the local HTCondor's `SPOOL`;
  if only one job is affected, it may just have been removed. A CE that sees the difference at start-up refuses to
  start.
fix:
  - >-
    Compare `condor_config_val SPOOL` with `condor_ce_config_val JOB_ROUTER_SCHEDD2_SPOOL`.
  - >-
    Set `JOB_ROUTER_SCHEDD2_SPOOL` in `/etc/condor-ce/config.d` to the first value. If the local schedd moves its
    `JOB_QUEUE_LOG`, set `JOB_ROUTER_SCHEDD2_JOB_QUEUE_LOG` to that file.
  - >-
    Restart the CE; running jobs carry on in the batch system. It worked if jobs in `condor_ce_q` follow their routed
    copies into the running state.
signatures:
  - 'giving up, because submitted job is still not in job queue mirror'
  - 'JOB_ROUTER_SCHEDD2_SPOOL in the HTCondor-CE configuration does not match SPOOL'
explains:
  - ce-job-not-routed
sources:
  - title: 'HTCondor-CE documentation, logs.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/logs.md
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor-CE, verify_ce_config.py'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/verify_ce_config.py
  - title: 'HTCondor v25.13.2, job_router.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/configuration/job_router.rst
