id: job-pip-finds-no-package
title: 'pip found no version of a package that it could install in the job'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Either the node cannot reach the package index, or no release there fits the name, the pinned version and the node's
  Python and system. Lines about retries above this one mean the network.
details:
  - 'It was asked for `{package}`.'
fix:
  - >-
    Check the name and version, and whether the package needs its own index (`--extra-index-url`). Then build a
    container or packed environment once, and send it with the job.
  - >-
    If you must install in the job, print `python3 --version` there and choose versions that support it. It worked if
    the imports succeed.
stderr_signatures:
  - 'ERROR: No matching distribution found for {package}'
  - 'ERROR: Could not find a version that satisfies the requirement ... (from versions:'
explains:
  - job-exit-nonzero
  - output-file-missing
  - job-python-package-missing
sources:
  - title: 'pip 23.2.1, factory.py'
    url: https://github.com/pypa/pip/blob/23.2.1/src/pip/_internal/resolution/resolvelib/factory.py
