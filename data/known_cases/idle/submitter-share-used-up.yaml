id: submitter-share-used-up
title: 'The job is waiting because its slot would put you over your share of the pool'
area: idle
kind: cause
actor: either
basis: inferred
cause: >-
  A slot fitted the job, but taking it would have exceeded your share in this negotiation cycle. The share follows from
  your user priority and the other users' demand, and from your accounting group's quota. That is normal in a busy pool.
fix:
  - >-
    Run `condor_userprio` to see your usage and priority, where lower is better. If you use an accounting group, also
    run `condor_userprio -quotas`.
  - 'Wait for your other jobs to end, and request only the cores that the job uses.'
  - >-
    If you use a group and slots stand idle meanwhile, ask the admin to raise the group's quota or set
    `GROUP_ACCEPT_SURPLUS = True`, and to run `condor_reconfig`.
  - 'It worked if `condor_q {job}` shows the job running.'
signatures:
  - 'Reason for last match failure: submitter limit exceeded'
  - 'Rejected 12.0 ...: submitter limit exceeded'
  - 'Reason for last match failure: fair share exceeded'
explains:
  - no-match-found
  - job-not-yet-negotiated
sources:
  - title: 'HTCondor 7491a145f6, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_negotiator.V6/matchmaker.cpp
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V7_4_2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_negotiator.V6/matchmaker.cpp
