id: python-shared-library-missing
title: 'The Python bindings cannot load their shared libraries'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The bindings were found, but a library that they need is missing. Usually they were copied without their
  `htcondor.libs` folder or belong to another HTCondor installation, or a slim image lacks a system library.
fix:
  - 'If the message names a system library, such as `libexpat.so.1`, have its package installed and skip the rest.'
  - 'See in the traceback which copy is imported, and take stray entries out of PYTHONPATH and LD_LIBRARY_PATH.'
  - >-
    Run `python -m pip install --force-reinstall htcondor`, keeping any version pin. Code that imports `htcondor` or
    `classad` needs `'htcondor<25'`. It worked if the import succeeds.
signatures:
  - |-
    import htcondor
    ImportError: libx.so: cannot open shared object file: No such file or directory
  - |-
    import classad
    ImportError: libx.so: cannot open shared object file: No such file or directory
  - |-
    from .htcondor2_impl import
    ImportError: libx.so: cannot open shared object file: No such file or directory
  - |-
    from .classad2_impl import
    ImportError: libx.so: cannot open shared object file: No such file or directory
sources:
  - title: 'HTCondor 7491a145f6, python-bindings/install.rst'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/docs/apis/python-bindings/install.rst
  - title: 'HTCondor v23.9.6, htcondor/__init__.py'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/bindings/python/htcondor/__init__.py
  - title: 'HTCondor 7491a145f6, htcondor2/__init__.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/__init__.py
