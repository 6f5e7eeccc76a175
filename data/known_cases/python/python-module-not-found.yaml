id: python-module-not-found
title: 'Python cannot import htcondor or classad'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The HTCondor Python bindings are not installed for this interpreter, or they are version 25 or later, which has only
  `htcondor2` and `classad2`. An upgrade or an unpinned `pip install htcondor` thus breaks older code.
fix:
  - >-
    Run `python -m pip show htcondor` with the same interpreter. If it is absent, run `python -m pip install htcondor`.
    For a job, install it in the job's own image or environment.
  - >-
    On 25 or later, write `import htcondor2 as htcondor` and `import classad2 as classad`, or upgrade the tool that
    imports them.
  - >-
    For code that you cannot change, pin the old API: `python -m pip install 'htcondor<25'`. It worked if the import
    succeeds.
signatures:
  - 'ModuleNotFoundError: No module named ''htcondor'''
  - 'ModuleNotFoundError: No module named ''classad'''
  - 'ImportError: No module named htcondor'
  - 'ImportError: No module named classad'
  - 'No module named ''htcondor'''
explains:
  - job-python-package-missing
sources:
  - title: 'HTCondor v25.13.2, upgrading-from-24-0-to-25-0-versions.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/upgrading-from-24-0-to-25-0-versions.rst
  - title: 'HTCondor v25.13.2, migration-guide.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/apis/python-bindings/api/version2/migration-guide.rst
  - title: 'HTCondor 7491a145f6, python-bindings/install.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/apis/python-bindings/install.rst
