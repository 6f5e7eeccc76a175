id: job-command-timed-out
title: 'The job exited 124, as `timeout` does when a command runs past its limit'
area: jobs
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `timeout` stops a command that runs too long, and exits 124 without a word. The limit is in the job's script or in a
  site's wrapper, not in HTCondor. If neither uses `timeout`, the status is the program's own.
fix:
  - "Look for `timeout` in the job's script. Check the end of its output: a program that hung needs no more time."
  - 'If it was still at work, raise the limit or split the work.'
  - 'Resubmit. It worked if the log shows `Normal termination (return value 0)`.'
signatures:
  - '(1) Normal termination (return value 124)'
  - 'Job terminated of its own accord at ... with exit-code 124'
explains:
  - job-exit-nonzero
  - job-stderr-empty
  - job-stderr-not-kept
  - output-file-missing
sources:
  - title: 'Messages from runs of timeout and its help text, coreutils 9.1'
