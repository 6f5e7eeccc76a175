id: job-router-wrong-spool
title: 'The job router cannot see routed jobs, usually because it reads the wrong spool'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The job router follows routed jobs in the destination schedd's `job_queue.log`, and gives up on one that never appears
  there. Usually `JOB_ROUTER_SCHEDD2_SPOOL` is not that schedd's `SPOOL`; a single job may just have been removed. A CE
  that sees the difference refuses to start.
fix:
  - 'Compare `condor_config_val SPOOL` with `condor_ce_config_val JOB_ROUTER_SCHEDD2_SPOOL`.'
  - >-
    If they differ, set the second to the first in `/etc/condor-ce/config.d`. If they agree, set
    `JOB_ROUTER_SCHEDD2_JOB_QUEUE_LOG` there to what `condor_config_val JOB_QUEUE_LOG` prints.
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
