id: submit-macro-without-parentheses
title: 'A macro in the submit file is written like a shell variable, and was not expanded'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  condor_submit expands a macro only if its name stands in round brackets, and no shell reads the submit file.
details:
  - 'The job got the text `{written}` itself.'
fix:
  - 'Write `{meant}` in place of `{written}` in the submit file.'
  - 'Remove the job if it is still queued, and resubmit. It worked if the job gets the value.'
probe_values: [written, meant]
explains:
  - input-file-missing
  - output-file-missing
  - initialdir-missing
  - job-file-not-found
  - job-arguments-rejected
  - job-program-error
  - job-exit-nonzero
sources:
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
