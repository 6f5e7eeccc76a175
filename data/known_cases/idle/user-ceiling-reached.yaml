id: user-ceiling-reached
title: 'The job is waiting because you have as many cores as your ceiling allows'
area: idle
kind: cause
actor: either
basis: reproduced
cause: >-
  The admin has set a ceiling for this user, and the negotiator gives out no more once it is reached, even when slots
  are free.
details:
  - 'The ceiling of {user} is {most} cores, and {used} are in use.'
fix:
  - 'Wait: your jobs start again once your usage is below the ceiling.'
  - 'Or ask the admin to raise it with `condor_userprio -setceiling <user@domain> <cores>`.'
  - 'It worked if `condor_q {job}` shows the job running.'
probe_values: [most, used]
explains:
  - submitter-share-used-up
sources:
  - title: 'HTCondor 7491a145f6, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_negotiator.V6/matchmaker.cpp
