id: job-router-route-invalid
title: 'A job route is missing or does not parse'
area: grid
kind: cause
actor: admin
basis: reproduced
cause: >-
  The job router could not load a route, so jobs meant for it stay idle. Usually a name in `JOB_ROUTER_ROUTE_NAMES` has
  no matching `JOB_ROUTER_ROUTE_<name>`, the list is not defined, or the route has a syntax error. A grid route without
  `GridResource` still loads, and its jobs fail unless they or a transform supply one. A route or a transform that loads
  may also fail when it is applied to a job; the message says "pre-route" for a post-route transform too.
fix:
  - >-
    Compare `condor_ce_config_val JOB_ROUTER_ROUTE_NAMES` with `condor_ce_config_val -dump JOB_ROUTER_ROUTE_` (drop
    `ce_` if this is not a CE).
  - >-
    Correct the route that the message names, or the transform. Older releases may name `JOB_ROUTER_DEFAULTS` instead:
    correct that, since it stops all routing. A route to a local HTCondor pool needs `UNIVERSE VANILLA`; one to another
    batch system needs a line such as `GridResource = "batch slurm"`.
  - >-
    Run `condor_ce_reconfig`, or `condor_reconfig` if this is not a CE. It worked if `condor_ce_job_router_info -config`
    lists the route and new jobs are routed.
signatures:
  - 'JobRouter CONFIGURATION ERROR'
  - 'route ''...'' from JOB_ROUTER_ROUTE_NAMES not found in the routing table'
  - 'JOB_ROUTER_ROUTE_NAMES is not defined, so job routing will not take place'
  - 'JOB_ROUTER_ENTRIES_CMD are defined, so job routing will not take place'
  - 'JobRouter: route ... is not valid'
  - 'JobRouter: Missing or invalid ... in job route'
  - 'is specified in JOB_ROUTER_ROUTE_NAMES, but no corresponding'
  - 'JobRouter failure ... failed to apply route ClassAd modifications to target ad'
  - 'JobRouter failure in pre-route transform'
explains:
  - ce-job-not-routed
sources:
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor v23.9.6, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor-CE, verify_ce_config.py'
    url: https://github.com/htcondor/htcondor-ce/blob/05a15f815a/src/verify_ce_config.py
