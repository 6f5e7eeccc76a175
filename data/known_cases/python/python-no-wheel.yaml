id: python-no-wheel
title: 'pip finds no htcondor package for this platform or Python version'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The bindings are published on PyPI only as Linux wheels, each for certain Python versions. pip finds none on macOS or
  Windows, with a Python that is too new or too old for the version you pinned, or when pip itself is too old for the
  wheel format. pip says the same when it cannot reach its index.
fix:
  - 'If connection warnings come first, mend the network or proxy setting. If the name only begins with `htcondor-`, it is another package: check its spelling and skip the rest.'
  - 'On Linux, run `python -m pip install --upgrade pip` and drop or change the pin; `pip index versions htcondor` lists what fits.'
  - 'On Windows the bindings come with the HTCondor installer: add its `lib\python` folder to PYTHONPATH. Elsewhere use a Linux container, or try `conda install -c conda-forge python-htcondor`.'
  - 'In a project''s requirements write `htcondor; sys_platform == "linux"`. It worked if the install finishes.'
signatures:
  - 'satisfies the requirement htcondor (from versions:'
  - 'No matching distribution found for htcondor'
sources:
  - title: 'HTCondor 7491a145f6, python-bindings/install.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/apis/python-bindings/install.rst
