id: named-machine-matches-nothing
title: 'The job is idle because no slot meets its condition on machine names'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Usually the job's requirements pin it to a name that no slot advertises; with `!=`, they exclude every machine.
  `Machine` must be the full host name exactly as the node reports it, and `Name` includes the `slot1@` part. The node
  may also be down or retired.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'It may be meant to say "{meant_value}".'
  - 'The pool has {offered}.'
fix:
  - >-
    A 0 is harmless inside `!( )`, or on one side of an `||` whose other side matches slots. Otherwise
    list the names with `condor_status -af Machine Name`.
  - >-
    Correct the name in `requirements` or drop the condition, then remove the job and resubmit. If the node is missing,
    tell the admin.
  - >-
    It worked if `condor_q -better-analyze` shows slots for that condition.
exact_fix:
  - >-
    If you meant "{meant_value}", write that in `requirements`, with its quotes. Otherwise your node is missing: tell
    the admin, or drop the condition.
  - 'After a change, remove the job and resubmit. It worked if `condor_q` shows the job running.'
signatures:
  - '[0] 0 TARGET.Machine == "node7.example.org"'
  - '[0] 0 Machine == "node7.example.org"'
  - '( TARGET.Machine == "node7.example.org" ) 0 MODIFY TO'
  - '( TARGET.Machine == "node7.example.org" ) 0 REMOVE'
probe_values: [clause, meant_value, offered]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor v25.13.2, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor V8_4_12, analysis.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/classad_analysis/analysis.cpp
