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
  HTCondor sees only the exit status of the job's executable. A shell script gives that of its last command, so a
  failure earlier in the script is swallowed and the job counts as a success. The error comes from the program itself.
fix:
  - >-
    Check whether the job's output is complete. If it is, the error did no harm.
  - 'Put `set -eo pipefail` at the top of a bash script, so that the first failure ends the job with its exit status.'
  - >-
    Correct the error and submit again. It worked if the error is gone and the output is whole.
probe_values: [error]
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
