id: job-file-locked
title: 'The program could not lock a file'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Another of your jobs, or another process or connection in this job, has the file open. Or the file is on a shared file
  system that does not support locks.
fix:
  - >-
    Give each job its own copy: list the file in `transfer_input_files`, set `should_transfer_files = YES`, and open it
    by its bare name. Write outputs under bare names too, different for each job.
  - >-
    If all jobs only read an HDF5 file, open it in read mode and put `export HDF5_USE_FILE_LOCKING=FALSE` in the script.
  - 'If only this job uses the file, close it before anything else opens it. In SQLite, commit and close cursors.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'file (unable to lock file, errno = ..., error message ='
  - 'sqlite3.OperationalError: database is locked'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of h5py and SQLite 3.40'
