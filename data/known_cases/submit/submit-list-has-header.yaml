id: submit-list-has-header
title: 'The header row of a `queue ... from` list became a job'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  `queue ... from` makes a job of each row of its list, and does not know that the first one names the columns.
details:
  - "Job {job} got the names of the variables for their values: `{given}`."
fix:
  - 'Remove the first row from the list, or skip it with a slice: `queue <variables> from [1:] <list>`.'
  - >-
    Remove job {job} if it is still queued. The other rows have their own jobs, and need not be submitted again. It
    worked if the next submission has one job fewer.
probe_values: [given]
explains:
  - input-file-missing
  - output-file-missing
  - job-file-not-found
  - job-arguments-rejected
  - job-program-error
  - job-stderr-empty
  - job-exit-nonzero
sources:
  - title: 'HTCondor manual, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/man-pages/htcondor-jdl.rst
