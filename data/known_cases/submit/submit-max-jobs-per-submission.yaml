id: submit-max-jobs-per-submission
title: 'One submission has more jobs than the schedd allows'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `queue` statement makes more jobs than the limit for a single submission, MAX_JOBS_PER_SUBMISSION (20,000 by
  default) or SUBMIT_MAX_PROCS_IN_CLUSTER. None of them was queued.
fix:
  - >-
    See the limit with `condor_config_val -schedd MAX_JOBS_PER_SUBMISSION`, or `condor_config_val
    SUBMIT_MAX_PROCS_IN_CLUSTER` if the message names that.
  - 'Split the list into several smaller submissions, or give each job several items to work through.'
  - 'Submit again. It worked if each part prints a cluster number.'
signatures:
  - 'Number of submitted jobs would exceed MAX_JOBS_PER_SUBMISSION'
  - 'NewProc(): MAX_JOBS_PER_SUBMISSION exceeded, submit failed.'
  - 'number of procs exceeds SUBMIT_MAX_PROCS_IN_CLUSTER'
explains:
  - submit-cluster-refused
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
