id: no-match-found
title: 'The job is idle, and its last attempt to match found no slot'
area: idle
kind: symptom
actor: either
basis: inferred
cause: >-
  When the negotiator last tried the job, no free slot and this job accepted each
  other. That does not tell a full pool, where the job starts later, from requirements that fit no machine or machines
  that refuse it.
fix:
  - 'On the access point run `condor-kb why {job}`, or read the whole of `condor_q -better-analyze {job}`.'
  - >-
    If matching slots are busy, wait. If a condition matches 0 slots, correct it. If slots reject the job, add `-reverse
    -machine <machine>` to see why.
  - 'It worked if `condor_q {job}` shows the job running.'
signatures:
  - 'Reason for last match failure: no match found'
  - |-
    Last failed match: ...
    Reason for last match failure: no match found
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, queue.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_q.V6/queue.cpp
  - title: 'HTCondor v25.13.2, matchmaker.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_negotiator.V6/matchmaker.cpp
