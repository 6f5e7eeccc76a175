id: only-matching-node-lost
title: 'The node that ran the job has vanished, and no other machine fits it'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The job's last node is down, has left the pool or belongs to another, and no other slot here
  accepts the job now. `condor_status` may list a dead node for about 15 minutes.
details:
  - 'Job {job} last ran on {host}.'
  - 'No slot that is left meets `{clause}`.'
  - 'It was stopped with "{job.VacateReason}".'
fix:
  - 'Ask the admin to bring {host} back.'
  - >-
    Or see what stops it elsewhere: `condor_q -better-analyze {job}`. If its own conditions do, remove it, relax them
    and resubmit. If machines are closed for now, or come and go, wait.
  - 'It worked if `condor_q {job}` shows the job running.'
probe_values: [clause]
explains:
  - job-lease-expired
  - reconnect-failed
  - job-evicted-by-drain-or-shutdown
  - requirements-match-nothing
sources:
  - title: 'HTCondor 7491a145f6, condor_holdcodes.h'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/condor_holdcodes.h
