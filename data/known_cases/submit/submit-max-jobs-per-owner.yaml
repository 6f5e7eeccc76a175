id: submit-max-jobs-per-owner
title: 'You have reached the limit on queued jobs per user'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submission would take you over MAX_JOBS_PER_OWNER, the most jobs that one user may have in this schedd's queue.
  Idle, running and held jobs all count, as do finished jobs left in the queue. None of this submission was queued.
fix:
  - >-
    Compare `condor_q -totals` with `condor_config_val -schedd MAX_JOBS_PER_OWNER`. Wait for jobs to finish, or remove
    held ones that you no longer need.
  - >-
    Add `max_idle = <count>` to the submit file so that jobs are created as earlier ones start (8.8 or later). For a
    DAG, `condor_submit_dag -maxjobs <count>` limits the nodes queued at once.
  - 'Submit again, or ask the admin to raise the limit. It worked if a cluster number is printed.'
signatures:
  - 'Number of submitted jobs would exceed MAX_JOBS_PER_OWNER'
  - 'NewProc(): MAX_JOBS_PER_OWNER exceeded'
  - 'MAX_JOBS_PER_OWNER exceeded, submit failed.'
explains:
  - submit-cluster-refused
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor V8_8_17, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
