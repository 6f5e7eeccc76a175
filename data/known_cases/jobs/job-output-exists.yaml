id: job-output-exists
title: 'The program refuses to overwrite what an earlier run left'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  It creates a file or folder that is already there. Several jobs share one output path, or HTCondor ran the job again
  after an eviction and it found its own leftovers on a shared file system. It also happens when an input file has the
  name of a folder that the program makes.
details:
  - 'The error names `{path}`.'
fix:
  - >-
    Put `$(Cluster).$(Process)` in each job's output name, and let the program accept an existing folder
    (`exist_ok=True` in Python). A link or file that an earlier run left must be removed first.
  - 'If an input has that name, rename one of the two.'
  - >-
    Resubmit. It worked if the job finishes.
stderr_signatures:
  - 'FileExistsError: [Errno 17] File exists: ''{path}'''
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'CPython 3.11.7, os.py'
    url: https://github.com/python/cpython/blob/v3.11.7/Lib/os.py
