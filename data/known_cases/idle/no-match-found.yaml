id: no-match-found
title: 'The negotiator found no slot for the job in its last cycle'
area: idle
kind: symptom
actor: either
basis: inferred
cause: >-
  "No match found" says only that no free slot and this job accepted each other at that moment. In a busy pool that is
  routine and the job starts later. If it never starts, its requirements fit no machine or the machines refuse it.
fix:
  - >-
    On the access point run `condor_q -better-analyze {job}`, and paste the whole output here.
  - >-
    If it shows matching slots that are busy, wait. If it shows none, correct the condition that matches 0 slots.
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
