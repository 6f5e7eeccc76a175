id: submit-queue-full
title: 'The schedd''s queue is full (MAX_JOBS_SUBMITTED)'
area: submit
kind: cause
actor: either
basis: reproduced
cause: >-
  With this submission, the jobs of all users together would exceed MAX_JOBS_SUBMITTED, the limit that the admin set for
  this schedd. Held jobs and finished jobs left in the queue count too. A limit of 0 is a way to close an access point
  for maintenance.
fix:
  - 'Compare `condor_q -allusers -totals` with `condor_config_val -schedd MAX_JOBS_SUBMITTED`.'
  - >-
    Submit fewer jobs at once, wait for the queue to drain, or use another access point. The admin can clear out old
    held jobs, or raise the limit and run `condor_reconfig`.
  - 'Submit again; 23.9 goes on counting removed jobs for a short while. It worked if a cluster number is printed.'
signatures:
  - 'Number of submitted jobs would exceed MAX_JOBS_SUBMITTED'
  - 'MAX_JOBS_SUBMITTED exceeded, submit failed'
  - 'MAX_JOBS_SUBMITTED exceeded. Current=5000, Limit=5000'
explains:
  - submit-cluster-refused
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
