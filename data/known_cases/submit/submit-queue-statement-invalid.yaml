id: submit-queue-statement-invalid
title: 'The queue statement is malformed or its list file cannot be read'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `queue` line fits none of the accepted forms, or the file after `from` does not exist. Typical slips are `queue =
  5`, a macro's name without `$(...)` as the count, a comment on the same line, or a list in parentheses that is never
  closed. Python says "invalid Queue statement" too when the count is negative or the list is empty.
fix:
  - >-
    Use one of `queue <count>`, `queue <name> in (<item>, <item>)`, `queue <name> from <list file>` or `queue <name>
    matching <pattern>`.
  - >-
    Check that the list file is where you submit (or in a DAG node's `DIR`), and that it has items. End a list of
    several lines with `)` on a line of its own.
  - 'Submit again. It worked if the expected number of jobs is printed.'
signatures:
  - 'invalid Queue statement'
  - 'ERROR: on Line 9 of submit file: invalid Queue statement'
  - 'Invalid Queue count expression'
  - 'Queue count out of range'
  - 'Queue keyword conflict'
  - 'Reached end of file without finding closing brace '')'' for Queue command'
  - 'unexpected error while attempting to read queue items from submit file'
  - 'ERROR: on Line 9 of submit file: can''t open file'
  - 'ERROR: on Line 9 of job.sub: can''t open file'
  - 'Invalid queue arguments'
  - 'Invalid TABLE options'
explains:
  - submit-failed
  - submit-syntax-error
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/config.cpp
  - title: 'HTCondor v23.9.6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v23.9.6/src/python-bindings/schedd.cpp
  - title: 'HTCondor 7491a145f6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/python-bindings/htcondor2/schedd.cpp
