id: requirement-names-unknown-attribute
title: 'The job is idle because it requires an attribute that no machine has'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job waits for a slot that defines the attribute. The name is misspelt, belongs to another pool, or stands for a
  feature that no node has now, such as `HasJava` for the java universe.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'No slot defines `{attribute}`.'
  - 'The likely name is `{meant}`.'
fix:
  - >-
    Correct the name in `requirements` or in the `request_` line, or drop the condition. `condor_status -long` lists the
    attributes. If the name is right, ask the admin for such nodes.
  - 'Remove the job and resubmit. It worked if `condor_q` shows it running.'
probe_values: [clause, attribute, meant]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
