id: submit-java-class-missing
title: 'A java universe job does not name its main class'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  In the java universe the first word of `arguments` is the class whose `main` method is run, and this job has no
  arguments.
fix:
  - 'Add `arguments = <main class>`, with its package and without `.class`, followed by the program''s own arguments.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'In Java universe, you must specify the class name to run.'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
