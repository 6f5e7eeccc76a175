id: job-python-binary-incompatible
title: 'A compiled Python package cannot be loaded'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Usually it was built for another version of NumPy or Python than the job loaded. An old package met NumPy 2, packages
  from two places mixed, such as an image and `~/.local`, or a transferred package folder met a different Python on the
  node.
fix:
  - >-
    If NumPy says "Importing the numpy C-extensions failed", read its `Original error was` line first. If that names a
    missing system library, add the library to the image or environment.
  - >-
    Put `export PYTHONNOUSERSITE=1` in the job's script, and do not pass `PYTHONPATH` from your login with `getenv`.
  - >-
    Install Python and all packages together in one fresh image or environment. If a package needs NumPy 1, pin
    `numpy<2`.
  - >-
    Resubmit. It worked if the job's `error` file no longer has the message.
stderr_signatures:
  - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
  - 'ValueError: ... size changed, may indicate binary incompatibility'
  - 'Importing the numpy C-extensions failed. This error can happen for'
  - |-
    A module that was compiled using NumPy 1.x cannot be run in
    ImportError: numpy.core.multiarray failed to import
explains:
  - job-python-package-missing
  - job-python-package-version-wrong
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in NumPy 2.4 and pandas'
  - title: 'CHTC guides, python-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/python-jobs.md
