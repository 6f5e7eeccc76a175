id: job-python-cannot-start
title: 'Python cannot find its own standard library'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually `PYTHONHOME` or `PYTHONPATH` points to another installation, often through
  `getenv` or an experiment's setup script, or the interpreter was copied to the node without its `lib` folder. A
  virtual environment cannot be moved on its own.
fix:
  - "Put `unset PYTHONHOME PYTHONPATH` in the job's script, after any setup script and before you set your own path."
  - 'To bring an environment along, pack it with `conda pack` and unpack it in the job, or use `container_image`.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding'
  - "ModuleNotFoundError: No module named 'encodings'"
  - 'ImportError: No module named site'
explains:
  - job-python-package-missing
  - job-aborted-itself
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 2.7 and 3.11'
  - title: 'CHTC guides, conda-installation.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/conda-installation.md
