id: requirement-names-unknown-attribute
title: 'The job is idle because it requires an attribute that no machine has'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A condition on an attribute that a slot does not define is never true, so the job waits for ever. The name is
  misspelt, belongs to another pool, or was retired with its machines.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'No slot defines `{attribute}`.'
  - 'The likely name is `{meant}`.'
fix:
  - >-
    Correct the name in `requirements` or in the `request_` line, or drop the condition. `condor_status -long` lists the
    attributes that there are.
  - 'Remove the job and resubmit. It worked if `condor_q` shows it running.'
probe_values: [clause, attribute, meant]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
