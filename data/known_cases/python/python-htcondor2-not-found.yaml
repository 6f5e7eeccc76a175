id: python-htcondor2-not-found
title: 'Python cannot import htcondor2 or classad2'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The code uses version 2 of the HTCondor Python bindings, but this interpreter has no bindings installed, or ones that
  are too old to have it. The package that provides `htcondor2` is called `htcondor`. From version 25 on it lacks the
  old `htcondor` and `classad` modules.
fix:
  - 'Run `python -m pip install --upgrade ''htcondor>=24''` with the same interpreter, or `conda install -c conda-forge python-htcondor`. If other code there needs the old modules, use a new environment.'
  - 'It worked if `python -c ''import htcondor2; print(htcondor2.version())''` prints a version.'
signatures:
  - 'ModuleNotFoundError: No module named ''htcondor2'''
  - 'ModuleNotFoundError: No module named ''classad2'''
sources:
  - title: 'HTCondor v25.13.2, upgrading-from-24-0-to-25-0-versions.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
  - title: 'HTCondor v25.13.2, migration-guide.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/apis/python-bindings/api/version2/migration-guide.rst
  - title: 'HTCondor 7491a145f6, python-bindings/install.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/apis/python-bindings/install.rst
