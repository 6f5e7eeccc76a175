id: submit-queue-list-empty
title: 'The queue statement produced no jobs'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `queue` statement is valid but its list is empty, so no job was submitted. The pattern after `matching` fits no
  file in the directory where you submit, the file after `from` is empty, or the count is 0. With several patterns,
  "does not match any files" is only a warning about one, and the jobs of the others were queued.
fix:
  - 'Try the pattern with `ls`, or look at the list file, from the directory where you run condor_submit, and correct it.'
  - 'If some jobs were queued, keep only the corrected pattern, so that they do not run twice.'
  - 'Submit again. It worked if the expected number of jobs is printed.'
signatures:
  - 'has only empty "queue" commands -- no jobs queued'
  - 'WARNING: ''data/*.dat'' does not match any files'
  - 'on Line 9 of submit file: no matches for pattern(s):'
  - 'on Line 9 of job.sub: no matches for pattern(s):'
explains:
  - submit-syntax-error
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit_glob.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit_glob.cpp
  - title: 'HTCondor 7491a145f6, submit_glob.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_glob.cpp
