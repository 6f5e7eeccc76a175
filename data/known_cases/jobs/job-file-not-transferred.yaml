id: job-file-not-transferred
title: 'The job needs a file that was not transferred'
area: jobs
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A job starts with only its executable and what `transfer_input_files` lists.
details:
  - 'The job could not find `{path}`. It exists on the access point, but the job''s `transfer_input_files` lacks it.'
  - 'The submit file has `{replaced}`, but a later line for the same command replaces it.'
  - 'The submit file does list `{listed_now}`, so it was probably changed after this job was submitted.'
fix:
  - >-
    Add `{path}` to `transfer_input_files`, unless the job should have made it: then find why it did not. If the name
    has a folder in it, open it by its bare name, or set `preserve_relative_paths = true`, which applies to all listed
    files and refuses `..`.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
exact_fix:
  - 'Join `{replaced}` and the other such line into one, with commas between all the names.'
  - 'Leave `{listed_now}` in the submit file. A job that is already queued does not get the change.'
  - 'Resubmit. It worked if the job''s `error` file no longer has the message.'
probe_values: [path, replaced, listed_now]
explains:
  - job-file-not-found
  - job-working-directory-missing
  - job-command-missing
  - job-command-not-found
  - job-program-error
  - job-failure-swallowed
  - job-stderr-empty
  - job-exit-nonzero
  - output-file-missing
  - job-python-package-missing
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
