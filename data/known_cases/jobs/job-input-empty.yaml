id: job-input-empty
title: 'A file that the job reads is empty'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually the file is empty, because an earlier job or step failed and still left its output behind. The same error
  comes from reading past the end, such as one `pickle.load` too many.
details:
  - 'Its input `{empty}` is empty on the access point (0 bytes).'
fix:
  - "Check the file's size on the access point. If a job made it, read that job's `error` file and run it again."
  - >-
    If it is not empty, check that it is complete, and that the program does not read the same open file twice, read
    past its end, or skip all its lines (`skiprows`, `comment`).
  - 'Put `set -e` in scripts, so that a failed step stops the job.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
exact_fix:
  - >-
    Make `{empty}` again; if a job made it, read that job's `error` file first. If it is meant to be empty, the cause
    may lie elsewhere: read this job's `error` file.
  - 'Resubmit. It worked if the job''s `error` file no longer has the message.'
stderr_signatures:
  - 'EmptyDataError: No columns to parse from file'
  - 'EOFError: Ran out of input'
probe_values: [empty]
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-program-error
sources:
  - title: 'Messages from runs of pandas'
  - title: 'Message texts in Python 3.11'
