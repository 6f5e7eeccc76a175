id: held-by-user
title: 'Someone put the job on hold with condor_hold'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The account named in the message ran `condor_hold` (hold code 1), by hand or through a script. In recent
  releases this can replace an earlier hold reason. In 10.0 and later, `periodic_release` does not undo such a hold.
fix:
  - >-
    See who held it: `condor_q {job} -af HoldReason`. If it was someone else, ask why before going on.
  - >-
    Run `condor_release {job}`. It worked if `condor_q {job}` shows the job idle or running.
signatures:
  - 'via condor_hold (by user ...)'
  - 'via condor_hold'
  - |-
    Job was held.
    Python-initiated action (by user ...)
  - 'Code 1 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, rm.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_rm.V6/rm.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V8_8_17, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, user_job_policy.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/user_job_policy.cpp
