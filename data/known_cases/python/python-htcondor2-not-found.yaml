id: python-htcondor2-not-found
title: 'Python cannot import htcondor2 or classad2'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  This interpreter has no HTCondor Python bindings, or ones too old to have `htcondor2`. The package to install is
  called `htcondor`. From version 25 on it lacks the old `htcondor` and `classad` modules.
fix:
  - >-
    Run `python -m pip install --upgrade 'htcondor>=24'` with the same interpreter: for a job, in the job's own image or
    environment. If other code there needs the old modules, use a new environment.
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
