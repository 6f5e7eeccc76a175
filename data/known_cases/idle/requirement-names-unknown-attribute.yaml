id: requirement-names-unknown-attribute
title: 'The job is idle because it requires an attribute that no machine has'
area: idle
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The requirements use a name that neither the job nor any slot defines. It is misspelt, belongs to another pool, or
  stands for a feature that no node has now, such as `HasJava` for the java universe. It may also be a string without
  its quotes, or an attribute that the job itself should set.
details:
  - 'Job {job} cannot start.'
  - 'No slot meets its condition `{clause}`.'
  - 'No slot defines `{attribute}`.'
  - 'The likely name is `{meant}`.'
fix:
  - >-
    Correct the name in `requirements` or in the `request_` line, or drop the condition. `condor_status -long` lists the
    attributes.
  - >-
    Put a string in double quotes, and set an attribute of the job's own with `+<name> = <value>`. If the name is right
    and describes a machine, ask the admin for such nodes.
  - 'Remove the job and resubmit. It worked if `condor_q` shows it running.'
probe_values: [clause, attribute, meant]
explains:
  - requirements-match-nothing
sources:
  - title: 'HTCondor 7491a145f6, jobmatch.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_q.V6/jobmatch.cpp
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
