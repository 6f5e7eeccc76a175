id: submit-command-misspelt
title: 'A command in the submit file is misspelt'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit takes a name that it does not know for a macro, so the job runs without that setting. Most names that
  begin with `request_` ask for a custom resource instead, and the job waits for ever for a machine that has one.
details:
  - '`{written}` is not a submit command; `{meant}` is.'
  - 'It is in {submit_file}.'
  - 'No slot meets `{clause}`, so job {job} stays idle.'
fix:
  - 'Write `{meant}` in place of `{written}`, if you meant that. Otherwise ask the admin about the name.'
  - 'Remove the job if it is still queued, and resubmit. It worked if condor_submit prints no warning and the job runs.'
probe_values: [written, meant, submit_file, clause]
explains:
  - requirement-names-unknown-attribute
  - submit-line-unused
  - submit-expression-invalid
  - requirements-match-nothing
  - no-match-found
  - job-file-not-found
  - job-arguments-missing
  - job-gpu-not-requested
  - job-gpu-not-available
  - job-gpu-driver-too-old
  - job-exit-nonzero
  - job-stderr-empty
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
