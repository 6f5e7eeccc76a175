id: job-failure-swallowed
title: "The job exited 0, but what it printed ends with a fatal error"
area: jobs
kind: cause
actor: submitter
basis: inferred
general: true
details:
  - 'The error is `{error}`.'
cause: >-
  HTCondor sees only the exit status of the job's executable. A shell script gives that of its last command, which hides
  earlier failures. A program may also print an error and exit 0.
fix:
  - "Check whether the job's output is complete. If it is, the error did no harm."
  - 'In a bash script, put `set -eo pipefail` after any setup that it sources, so that a failing command ends the job.'
  - 'Correct the error and submit again. It worked if the error is gone and the output is whole.'
probe_values: [error]
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
