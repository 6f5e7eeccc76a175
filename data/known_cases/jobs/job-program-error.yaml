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
  The error is in the job's own output, and no known case fits it. Go by its words: it may be a bug, a mistake in the
  arguments or input, a service that failed, or something that differs on the node.
fix:
  - >-
    Read the lines that lead up to the error in the job's output. They often name the place in the code.
  - >-
    Run the same command with the same arguments in an empty folder that holds only the job's input files. If it works
    there, `condor_submit -i` with the same submit file gives a shell on a node, where you can compare.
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
