id: submit-late-materialization-refused
title: 'The schedd does not accept late materialization'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  `max_idle`, `max_materialize` or `-factory` asks the schedd to create the jobs bit by bit. This schedd is too old for
  that, or has it turned off with SCHEDD_ALLOW_LATE_MATERIALIZE. It also cannot be used for an interactive job.
fix:
  - 'Remove `max_idle` and `max_materialize`. To limit the number of queued jobs, use a DAG with `condor_submit_dag -maxidle 1000`.'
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
