id: python-bindings-error
title: 'A call to the HTCondor Python bindings raised an error'
area: python
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  The bindings raised one of their own exceptions, and its text matches no more specific case. HTCondorIOError is about
  talking to a daemon or reading a file, HTCondorLocateError about finding a daemon, and HTCondorValueError about an
  argument or submit description. Version 2 has only HTCondorException, and raises Python's own errors for a bad
  argument.
fix:
  - >-
    Run again after `htcondor.param["TOOL_DEBUG"] = "D_FULLDEBUG D_SECURITY"` and `htcondor.enable_debug()`, and read
    the lines before the exception.
  - >-
    Try the same with `condor_q`, `condor_status` or `condor_submit`. If those work, compare `htcondor.version()` with
    `condor_version` and check that both use the same CONDOR_CONFIG. It worked if the call returns.
signatures:
  - 'htcondor.HTCondorIOError:'
  - 'htcondor.HTCondorInternalError:'
  - 'htcondor.HTCondorValueError:'
  - 'htcondor.HTCondorLocateError:'
  - 'htcondor.HTCondorReplyError:'
  - 'htcondor2_impl.HTCondorException:'
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor 7491a145f6, htcondor2/_schedd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_schedd.py
  - title: 'HTCondor v25.13.2, htcondor2_impl.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2_impl.cpp
