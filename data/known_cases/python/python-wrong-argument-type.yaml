id: python-wrong-argument-type
title: 'A call to the Python bindings got a value of the wrong type'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Submit descriptions and `param` take strings, so None, a number, a list or a `pathlib.Path` can fail, and a ClassAd
  refuses objects that it has no type for. `Schedd()` needs a location ad, not a host name. "Did not match C++
  signature" can also mean a missing argument, or a keyword that this version lacks.
fix:
  - >-
    Wrap values in `str()`, join lists with `", ".join(...)`, and leave out keys whose value is None. Name jobs by a
    list of `"<cluster>.<process>"` strings or by a constraint.
  - 'For a remote schedd use `Schedd(Collector().locate(DaemonTypes.Schedd, name))`, and likewise for another daemon.'
  - 'Compare the call with `help()` for the installed `htcondor.version()`. It worked if the call returns.'
signatures:
  - 'Python argument types in Schedd ... did not match C++ signature'
  - 'Python argument types in Submit ... did not match C++ signature'
  - 'Python argument types in Collector ... did not match C++ signature'
  - |-
    Boost.Python.ArgumentError: Python argument types in
    Schedd.
  - 'Unable to convert Python object to a ClassAd expression.'
  - 'input must be a dictionary mapping string to strings, a string, or None'
  - 'TypeError: location must be a ClassAd'
  - 'HTCondorValueError: Unknown type'
  - 'The job_spec must be list of strings, a string, an int, or an ExprTree.'
relayed_signatures:
  - 'TypeError: value must be a string'
  - 'No registered converter was able to produce a C++ rvalue of type'
sources:
  - title: 'HTCondor v23.9.6, classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/classad.cpp
  - title: 'HTCondor v25.13.2, classad2/classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/classad2/classad.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor 7491a145f6, htcondor2/_submit.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_submit.py
  - title: 'HTCondor 7491a145f6, htcondor2/_schedd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_schedd.py
