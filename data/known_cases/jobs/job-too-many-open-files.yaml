id: job-too-many-open-files
title: 'The program has too many files open'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program reached the limit on open files, which can be lower in a job than in your login.
fix:
  - 'Put `ulimit -n "$(ulimit -Hn)"` in the job''s script, which raises the limit as far as is allowed.'
  - 'If that is not enough, close each file after use, or give each job fewer files.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'OSError: [Errno 24] Too many open files'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11'
