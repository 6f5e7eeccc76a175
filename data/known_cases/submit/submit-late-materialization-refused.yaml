id: submit-late-materialization-refused
title: 'The schedd does not accept late materialization'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submission demands late materialization, by `-factory` or because SUBMIT_FACTORY_JOBS_BY_DEFAULT is true. This
  schedd is too old for that or has it turned off with SCHEDD_ALLOW_LATE_MATERIALIZE, or the job is interactive.
  `max_idle` or `max_materialize` alone does not fail: all the jobs are then queued at once.
fix:
  - >-
    Leave out `-factory`. If you did not give it, put `SUBMIT_FACTORY_JOBS_BY_DEFAULT = False` in
    `~/.condor/user_config`.
  - 'To limit the number of idle jobs without it, use a DAG and `condor_submit_dag -maxidle <count>`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Late materialization is not allowed by this SCHEDD'
  - 'The SCHEDD is too old to support late materialization'
  - 'Schedd does not support late materialization'
  - 'This SCHEDD allows only an older Late materialization protocol'
  - 'Interactive jobs cannot be materialized late'
explains:
  - submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
