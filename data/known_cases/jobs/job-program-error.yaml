id: job-program-error
title: "The job's own program stopped with an error"
area: jobs
kind: cause
actor: submitter
basis: inferred
general: true
details:
  - 'It ended with these words: `{error}`.'
cause: >-
  No known case fits the job's own output. It may be a bug, a mistake in the arguments or input, a service that failed,
  or something that differs on the node.
fix:
  - >-
    Read the lines that lead up to those words. If they are no error, read the job's stdout and look up its exit code.
  - >-
    Run the same command in an empty folder with only the job's input files. If it works there, compare on a node:
    `condor_submit -i` with the same submit file gives a shell.
  - >-
    Correct it and submit again. It worked if the job's log shows `return value 0` and the error is gone.
probe_values: [error]
explains:
  - job-exit-nonzero
  - output-file-missing
  - own-on-exit-hold
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
