id: job-router-routes-full
title: 'Every route of the job router is full or throttled'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  No route can take another job, so new jobs stay idle. A route stops at its `MaxJobs` or `MaxIdleJobs` limit, and is
  throttled when its jobs fail faster than its `FailureRateThreshold`. On a busy site this is normal; it is a fault when
  the routed jobs never start. It is also logged when no route was loaded at all.
fix:
  - 'Read the route table in the JobRouterLog: it gives Submitted/Max, Idle/Max and the throttle for each route.'
  - 'If the table is empty, look for configuration errors where the router last started or was reconfigured.'
  - 'If idle jobs fill the route, find out why the batch system does not start them. If it is throttled, mend the failing jobs first.'
  - 'If the batch system has room, raise `MaxJobs` or `MaxIdleJobs` in the route and reconfigure. It worked if the log shows "claimed job" again.'
signatures:
  - 'JobRouter: no routes can accept more jobs at the moment.'
explains:
  - ce-job-not-routed
sources:
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
  - title: 'HTCondor-CE documentation, common-issues.md'
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
