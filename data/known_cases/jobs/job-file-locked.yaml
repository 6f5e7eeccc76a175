id: job-file-locked
title: 'The program could not lock a file'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Another process has the file open, usually another of your jobs on a shared file system, or that file system does not
  support locks. SQLite also says this when one program has two connections, and one has not committed.
fix:
  - >-
    Give each job its own copy: list the file in `transfer_input_files`, set `should_transfer_files = YES`, and open it
    by its bare name. Give each its own output file too, and merge those afterwards.
  - >-
    If all jobs only read an HDF5 file, open it in read mode and put `export HDF5_USE_FILE_LOCKING=FALSE` in the script.
  - 'If only this job uses the database, commit or close each connection before another one writes.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'file (unable to lock file, errno = ..., error message ='
  - 'sqlite3.OperationalError: database is locked'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of h5py and SQLite 3.40'
