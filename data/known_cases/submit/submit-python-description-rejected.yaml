id: submit-python-description-rejected
title: 'The Python bindings could not turn the submit description into a job'
area: submit
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  The bindings found a mistake in the Submit object while they built the job's ad, so the job was not queued. The schedd
  is not at fault. The reason, where one is given, follows `errmsg=`.
fix:
  - >-
    Correct the key that the reason names. If there is none, write `str()` of the Submit object to a file, end it with a
    `queue` line if it has none, and run `condor_submit -dry-run - <that file>` to see the error.
  - 'Submit again. It worked if the call returns a result with a cluster id.'
signatures:
  - 'Failed to create new job ad'
  - 'Failed to create a cluster ad, errmsg='
  - 'Failed to create job ad, errmsg='
explains:
  - python-bindings-error
sources:
  - title: 'HTCondor 7491a145f6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/python-bindings/htcondor2/schedd.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
