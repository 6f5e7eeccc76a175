id: submit-reschedule-not-sent
title: 'The jobs were queued, but the schedd was not told to match them at once'
area: submit
kind: harmless
actor: either
basis: inferred
cause: >-
  After a submit, the tool nudges the schedd to ask for a negotiation cycle. That message was not delivered. The jobs
  were already queued, and wait for the next regular cycle.
fix:
  - 'Do not submit again: check with `condor_q` that the jobs are there.'
  - 'If `condor_q` fails too, or this happens every time, ask the admin to read the SchedLog.'
signatures:
  - 'Can''t send RESCHEDULE command to condor scheduler'
  - 'Warning: Failed to send reschedule to schedd'
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
