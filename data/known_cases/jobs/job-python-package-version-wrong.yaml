id: job-python-package-version-wrong
title: 'A Python package on the node lacks a name that the program uses'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The module was found, but lacks what the program asks of it. If the same code works where you tested it,
  the job got another version of the package or of Python, usually the node's own or an unpinned image's. Otherwise the
  name is misspelt, a submodule was never imported, a file of yours hides the package, or two modules import each other.
details:
  - 'The module is `{module}`.'
fix:
  - >-
    Put `python3 --version; python3 -m pip list` before the program in the job's script, and compare with where it
    works.
  - >-
    Pin those versions in the job's image or packed environment, and check that no file or folder of yours has the
    module's name.
  - >-
    If it fails outside the job too, correct the name or import the submodule. For "circular import", move one import
    into the function that needs it.
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "ImportError: cannot import name '...' from '{module}' (/opt/env/lib/mod.py)"
  - "AttributeError: module '{module}' has no attribute"
  - "ModuleNotFoundError: No module named '...'; '{module}' is not a package"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and NumPy 2.4'
  - title: 'CHTC guides, python-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/python-jobs.md
