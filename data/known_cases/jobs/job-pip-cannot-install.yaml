id: job-pip-cannot-install
title: 'pip may not install into the Python that the job uses'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  pip could not write where it installs: usually the node's or the container's Python, a shared environment, or
  `~/.local` in a home that the job cannot write to. A Python marked as "externally managed" refuses `--user` too.
fix:
  - >-
    Put the packages in the container image, or put `python3 -m pip install --target=packages <package>` and `export
    PYTHONPATH=$PWD/packages:$PYTHONPATH` in the job's script.
  - >-
    Resubmit. It worked if the imports succeed.
stderr_signatures:
  - 'error: externally-managed-environment'
  - 'ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied'
  - 'ERROR: Could not install packages due to an OSError: [Errno 30] Read-only file system'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-python-package-missing
  - job-permission-denied
  - job-file-system-read-only
sources:
  - title: 'pip 23.2.1, install.py'
    url: https://github.com/pypa/pip/blob/23.2.1/src/pip/_internal/commands/install.py
  - title: 'pip 23.2.1, exceptions.py'
    url: https://github.com/pypa/pip/blob/23.2.1/src/pip/_internal/exceptions.py
