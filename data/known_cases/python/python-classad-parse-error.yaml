id: python-classad-parse-error
title: 'A string given to the Python bindings is not a valid ClassAd or constraint'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The text passed as a constraint, expression or ad does not parse. Usually a string value lacks its double quotes,
  Python syntax (`and`, `or`, `=`) was used in place of `&&`, `||` and `==`, or an empty variable was formatted into it.
  A list passed as the constraint fails too, as does a file of ads that is cut short or holds other text.
fix:
  - 'Print what you pass, and try it alone with `classad.ExprTree(text)`.'
  - 'Quote values with `classad.quote()`: `f"Owner == {classad.quote(name)}"`. Read `condor_q -long` output with `classad.parseAds()`.'
  - 'It worked if the call returns without the exception.'
signatures:
  - 'Unable to parse string into a ClassAd.'
  - 'Unable to parse input stream into a ClassAd.'
  - 'classad.ClassAdParseError'
  - 'Query constraints could not be parsed.'
  - 'HTCondorValueError: Invalid constraint.'
  - 'job_spec is not a valid constraint expression'
  - 'The job_spec string must be a clusterID[.procID] or the string form of an ExprTree.'
relayed_signatures:
  - 'Parse error in constraint'
sources:
  - title: 'HTCondor v23.9.6, classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/classad.cpp
  - title: 'HTCondor v23.9.6, classad_parsers.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/classad_parsers.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor V8_8_17, collector.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/python-bindings/collector.cpp
  - title: 'HTCondor v25.13.2, classad2/classad.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/classad2/classad.cpp
  - title: 'HTCondor 7491a145f6, htcondor2/_schedd.py'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/bindings/python/htcondor2/_schedd.py
