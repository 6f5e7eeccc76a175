id: python-shared-library-missing
title: 'The Python bindings cannot load their shared libraries'
area: python
kind: cause
actor: submitter
basis: inferred
cause: >-
  The htcondor module was found, but a library that its compiled part needs is missing. The package directory was copied
  without its `htcondor.libs` folder, PYTHONPATH points at bindings of another installation, or HTCondor was upgraded
  and the bindings were not.
fix:
  - 'Look at the path in the traceback to see which copy is imported, and take stray entries out of PYTHONPATH and LD_LIBRARY_PATH.'
  - 'Reinstall for this interpreter: `python -m pip install --force-reinstall htcondor`, with your version pin if you have one. Code that imports `htcondor` rather than `htcondor2` needs `''htcondor<25''`. It worked if the import succeeds.'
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
