id: user-running-limit-reached
title: 'The job waits because its owner may run no more jobs at a time'
area: idle
kind: cause
actor: admin
basis: reproduced
cause: >-
  The admin has set `MaxJobsRunning` in the access point's record of this user. The schedd starts no job of theirs above
  it, even when slots are free, and `condor_q -better-analyze` does not show it. A limit of 0 stops them all.
details:
  - 'The limit of {user} is {most}, and {used} of their jobs are running.'
fix:
  - 'Unless the limit is 0, wait: the job starts when one of your running jobs ends.'
  - 'Or ask the admin to lift it with `condor_qusers {user} -edit MaxJobsRunning=undefined`, or to set a larger number.'
  - 'It worked if `condor_q {job}` shows the job running.'
probe_values: [most, used]
explains:
  - no-match-found
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
