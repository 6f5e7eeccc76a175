id: qedit-failed
title: 'condor_qedit could not change the job'
area: submit
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The edit was rejected. No job matched, the job belongs to another owner, the attribute is protected or immutable, or
  the value is not a valid ClassAd expression, often because the shell removed its quotes.
details:
  - 'The attribute is {attribute}.'
fix:
  - 'Check that the job is there and is yours: `condor_q {job} -af Owner JobStatus`.'
  - >-
    Use the job attribute's name, not the submit command's, and a plain number, as in `condor_qedit {job} RequestMemory
    <MB>`. Put a string's double quotes inside single quotes.
  - 'To change a fixed one such as JobUniverse, resubmit. It worked if the tool prints "Set attribute" and no error.'
signatures:
  - 'Failed to set attribute "{attribute}" for job 12.0.'
  - 'Failed to set attribute "{attribute}" by constraint:'
  - 'Transaction failed. No attributes were set.'
sources:
  - title: 'HTCondor v25.13.2, qedit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/qedit.cpp
