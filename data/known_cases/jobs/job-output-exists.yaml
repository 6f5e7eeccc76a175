id: job-output-exists
title: 'The program tried to create a file or folder that already exists'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually several jobs share one output path, or an earlier run left it on a shared file system, as after an eviction.
  An input may also have that name.
details:
  - 'The error names `{path}`.'
fix:
  - >-
    Give each job its own output name, with `$(Cluster).$(Process)` in `arguments`, and let the program accept an
    existing folder (`os.makedirs` with `exist_ok=True`). Remove a link or file that an earlier run left: in
    `'a' -> 'b'` that is `b`, not `a`.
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
