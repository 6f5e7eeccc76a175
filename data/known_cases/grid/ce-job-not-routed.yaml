id: ce-job-not-routed
title: 'No route of the job router took the job'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  An HTCondor-CE holds a job that its job router has not claimed within 30 minutes. Either no route matches, the route
  is full (`MaxJobs`, `MaxIdleJobs`) or throttled after failed submissions, or the router is not running. A remote
  submitter's job has another id on the CE: the end of its `GridJobId`.
fix:
  - >-
    On the CE, test the match: `condor_ce_q -l <CE job id> | condor_ce_job_router_info -match-jobs -ignore-prior-routing
    -jobads -`. For a job router outside a CE, leave `ce_` out of each command.
  - 'If nothing matches, correct the route''s `REQUIREMENTS` and check that `JOB_ROUTER_ROUTE_NAMES` lists it.'
  - >-
    If a route matches, check in the JobRouterLog that the router runs and the route has room, and there and in the
    GridmanagerLog for failed submissions.
  - >-
    Run `condor_ce_reconfig`, then `condor_ce_release <CE job id>`; a remote submitter releases or resubmits their own
    job. It worked if the job on the CE gets a `RoutedToJobId`.
signatures:
  - 'HTCondor-CE held job due to no matching routes'
  - 'no matching routes, route job limit, or route failure threshold'
  - 'due to non-existent route or entry in JOB_ROUTER_ENTRIES'
  - 'non-existent route in JOB_ROUTER_ENTRIES or route job limit'
  - 'JobRouter: no route found for src=12.0'
explains:
  - job-held
  - site-hold-policy
  - ce-held-job-removed
sources:
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'HTCondor-CE, 01-ce-router-defaults.conf'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/config/01-ce-router-defaults.conf
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor-CE v2.0.0, 01-ce-router-defaults.conf.in'
    url: https://github.com/htcondor/htcondor-ce/blob/v2.0.0/config/01-ce-router-defaults.conf.in
  - title: 'HTCondor-CE v2.1.0, 01-ce-router-defaults.conf.in'
    url: https://github.com/htcondor/htcondor-ce/blob/v2.1.0/config/01-ce-router-defaults.conf.in
  - title: 'HTCondor-CE documentation, debugging-tools.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/debugging-tools.md
