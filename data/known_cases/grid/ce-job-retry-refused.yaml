id: ce-job-retry-refused
title: 'The CE removed a job that the batch system tried to run a second time'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The routed job started and then went back to idle, because it was evicted or preempted or its worker node failed. By default
  an HTCondor-CE removes such a job instead of letting it restart, since a pilot is simply replaced by a new one.
fix:
  - >-
    Find the routed job with `condor_ce_history {job} -af RoutedToJobId`, and see in the batch system's logs why it
    stopped. On a batch system other than HTCondor, the routed job's `GridJobId` ends in the batch job id.
  - 'To allow restarts, set `ENABLE_JOB_RETRIES = True` in `/etc/condor-ce/config.d` and run `condor_ce_reconfig`.'
  - 'Resubmit. It worked if an evicted job returns to idle and runs again.'
signatures:
  - 'CE job removed by SYSTEM_PERIODIC_REMOVE due to disabled job retries'
explains:
  - job-removed
  - site-remove-policy
sources:
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
