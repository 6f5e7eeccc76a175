id: pre-post-command-failed
title: 'The job''s PreCmd or PostCmd failed'
area: hold
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The command in `+PreCmd` or `+PostCmd`, which runs on the execute node before or after the job, did not end with the
  status that `+SuccessPreExitCode` or `+SuccessPostExitCode` demands (hold code 43 or 44). This is not a DAG's PRE or
  POST script.
fix:
  - >-
    See how it ended: `condor_q {job} -af PreCmd PreExitCode PostCmd PostExitCode`.
  - >-
    Check that the command and its files are in `transfer_input_files`. Run it by hand in `condor_submit -interactive`,
    with a copy of the submit file that has no `+PreCmd`.
  - >-
    Mend it and run `condor_release {job}`, or resubmit; the whole job runs again. It worked if the job is not held
    again.
signatures:
  - 'Code 43 Subcode ...'
  - 'Code 44 Subcode ...'
  - |-
    Job was held.
    Pre script failed.
  - |-
    Job was held.
    Post script failed.
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/starter.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
