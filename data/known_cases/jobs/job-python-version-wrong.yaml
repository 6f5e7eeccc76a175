id: job-python-version-wrong
title: 'The program is written for another version of Python than the job ran'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The interpreter rejected code that is valid in another Python version, or a pickle file that a newer one wrote. In a
  job, `python` and `python3` usually mean the node's or the image's own.
fix:
  - >-
    In the job's script, run the same Python command with `--version`. A type such as `int | None` needs 3.10, and the
    future feature `annotations` 3.7.
  - >-
    Use an image with the needed version (`container_image`), or call your environment's
    `bin/python` by its path. Code for Python 2 needs porting or a Python 2 image.
  - 'Pickle protocol 5 needs Python 3.8, or save again with `protocol=4`. A higher number means a damaged file.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "SyntaxError: Missing parentheses in call to 'print'"
  - 'SyntaxError: future feature annotations is not defined'
  - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
  - 'ValueError: unsupported pickle protocol: 5'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.6 and 3.11'
  - title: 'CHTC guides, python-jobs.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/python-jobs.md
