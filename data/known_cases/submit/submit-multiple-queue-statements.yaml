id: submit-multiple-queue-statements
title: 'The submit file has several queue statements, or commands after its queue statement'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submit file goes on after its first `queue` line. In 25.14 that is an error ("Extra data found"), and nothing is
  queued; earlier versions say so only with late materialization or where SUBMIT_PREVENT_MULTI_QUEUE is set. Otherwise
  the jobs are submitted: a second `queue` draws at most a warning, and a command after the last `queue` applies to no
  job.
details:
  - '`{written}` stands after the last `queue` line of {submit_file}, so no job gets it.'
fix:
  - 'Move every other command above the `queue` line.'
  - >-
    For several `queue` lines, put the values that differ in a list and use one statement: `arguments = $(args)` with
    `queue args from <list file>`. Or split the file.
  - >-
    If jobs were queued without a setting that they need, remove them and submit again. It worked if the next submit
    queues the expected number of jobs without the message.
signatures:
  - 'Use of multiple queue statements in a single submit file is deprecated.'
  - 'how multiple queue statements can be converted into one visit'
  - 'on Line 8 of job.sub: Extra data found after queue statement'
probe_values: [written, submit_file]
explains:
  - job-file-not-found
  - job-arguments-missing
  - job-gpu-not-requested
  - submit-syntax-error
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, upgrading-from-24-0-to-25-0-versions.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
