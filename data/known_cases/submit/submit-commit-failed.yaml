id: submit-commit-failed
title: 'The schedd refused the job at the last step of the submission'
area: submit
kind: cause
actor: either
basis: reproduced
general: true
cause: >-
  Most often a site policy (a submit requirement or transform) rejected the job, and the site's own reason follows: a
  missing project or accounting group, a request over a limit, or a forbidden path. With no reason, the connection
  usually broke: the schedd was too busy, its spool disk is full, or an old schedd refused an attribute. In Python an
  edit of jobs can end with the same message.
fix:
  - >-
    Read the reason after the error and change the submit file as it says. `condor_config_val -schedd -dump
    SUBMIT_REQUIREMENT` lists the site's rules.
  - 'If no reason is given, check with `condor_q` that the jobs are not there, then retry later or with fewer jobs.'
  - >-
    If it persists, or a "required job transform" failed, ask the admin for the SchedLog at that time. It worked if the
    submit prints a cluster number.
signatures:
  - 'ERROR: Failed to commit job submission into the queue.'
  - 'Failed to commit and disconnect from queue.'
  - 'Failed to commmit and disconnect from queue.'
  - 'Failed to commit ongoing transaction.'
  - 'Failed to apply a required job transform.'
relayed_signatures:
  - 'Unable to commit transaction'
explains:
  - submit-failed
  - python-transaction-aborted
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, admins/submit-requirements.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/faq/admins/submit-requirements.rst
