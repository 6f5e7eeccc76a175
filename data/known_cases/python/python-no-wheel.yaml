id: python-no-wheel
title: 'pip finds no htcondor package for this platform or Python version'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The bindings are on PyPI only as Linux wheels, each for certain Python versions. pip finds none on macOS, Windows or
  a Linux without glibc (Alpine), for a pinned version that has no wheel for your Python, or when pip itself is too old.
  It says the same when it cannot reach its index.
fix:
  - >-
    If connection warnings come first, mend the network or proxy setting. If the name only begins with `htcondor-`, it
    is another package: check its spelling and skip the rest.
  - >-
    On Linux, run `python -m pip install --upgrade pip` and drop or change the pin; `pip index versions htcondor` lists
    what fits. On Alpine nothing does: use an image with glibc, such as Debian.
  - >-
    On Windows and macOS the bindings come with HTCondor itself: add its `lib\python` (macOS: `lib/python3`) folder to
    PYTHONPATH, and require `htcondor; sys_platform == "linux"` in your project.
  - 'It worked if the install finishes and your code can import the bindings.'
signatures:
  - 'satisfies the requirement htcondor (from versions:'
  - 'No matching distribution found for htcondor'
sources:
  - title: 'HTCondor 7491a145f6, python-bindings/install.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/apis/python-bindings/install.rst
