id: job-router-edit-failed
title: The job router could not edit a job in place
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  A route with `EditJobInPlace` changes the job in its own queue, and the router could not write the changes to the
  schedd. The schedd was unreachable, refused the router's identity or an attribute that may not be changed, or the job
  had left the queue.
fix:
  - 'Read the line just before this one in the JobRouterLog, and the SchedLog for the same second.'
  - >-
    Mend what they name, or take the refused attribute out of the route, and run `condor_reconfig`. It worked if the
    JobRouterLog shows `Done editing job`.
signatures:
  - 'JobRouter failure (src=12.0,route=...): Failed to edit job.'
sources:
  - title: 'HTCondor v25.13.2, JobRouter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_job_router/JobRouter.cpp
