id: submit-no-queue-statement
title: 'The submit file has no queue statement'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  Jobs are created by the `queue` statement, and this file has none, so nothing was submitted. The line is missing or
  commented out, the file is empty or cut short, or it is not a submit file. Since 23.10, condor_submit queues one job
  without the line.
fix:
  - 'End the file with a line that says `queue`, or run `condor_submit <submit file> -queue 1`.'
  - 'Submit again. It worked if "1 job(s) submitted" is printed.'
signatures:
  - 'doesn''t contain any "queue" commands -- no jobs queued'
  - 'of submit file: no queue statement'
explains:
  - submit-failed
  - submit-syntax-error
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V7_4_2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V7_4_2/src/condor_submit.V6/submit.cpp
