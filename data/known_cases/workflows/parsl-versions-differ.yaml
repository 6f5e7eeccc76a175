id: parsl-versions-differ
title: 'Parsl''s workers run another version of Python or Parsl'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The executor refuses workers whose versions differ from its own. Usually the job did not activate the environment that
  you submit from.
fix:
  - >-
    Activate that environment in the provider's `worker_init`. It worked if tasks start.
signatures:
  - 'Manager version info ... does not match interchange version info'
  - 'Manager has incompatible version info with the interchange'
explains:
  - parsl-workers-never-registered
sources:
  - title: 'Parsl, errors.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/executors/high_throughput/errors.py
  - title: 'Parsl, interchange.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/executors/high_throughput/interchange.py
