id: python-job-edit-failed
title: 'Python code could not edit, hold, release or remove jobs'
area: python
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `Schedd.edit()` or `Schedd.act()` failed. An edit usually fails because the job has finished, is on another schedd or
  belongs to another user. It also fails for a protected attribute or a value that is not a ClassAd expression. `Error
  when performing action` is not about the jobs: usually `act()`, or a call on users or projects, could not reach the
  schedd, authenticate to it or get its answer.
fix:
  - >-
    For an edit, run `schedd.query()` with the same constraint and check that jobs come back and that Owner is you.
  - >-
    Give the ids that it returns as strings, `["<cluster>.<process>"]`, and quote string values with `classad.quote()`.
  - >-
    Try the matching tool, such as `condor_qedit`, `condor_hold` or `condor_qusers`, which prints the reason. It worked
    if a new query shows the change.
signatures:
  - 'Unable to edit jobs matching constraint'
  - 'Error when performing action on the schedd.'
  - 'HTCondorIOError: Unable to edit job'
  - 'HTCondorException: Unable to edit job'
  - 'RuntimeError: Unable to edit job'
  - 'Unable to commit transaction:Modifying attribute ... in nonexistent job 7.0'
sources:
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor v25.13.2, htcondor2/schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/python-bindings/htcondor2/schedd.cpp
