id: submit-log-directory-missing
title: 'The directory for the job''s log file does not exist'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `log` line names a file in a directory that does not exist. condor_submit creates the log file but never the
  directories above it. A relative path starts at `initialdir`, or else where you submit. Recent versions check this
  only where SUBMIT_SKIP_FILECHECKS is false.
fix:
  - 'Create the directory: `mkdir -p {dir}`. Do the same for the `output` and `error` directories.'
  - 'Submit again. It worked if a cluster number is printed and the log file appears.'
signatures:
  - 'ERROR: Invalid log file: "/home/ada/logs/job.log" (No such file or directory)'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V6_8_4, submit.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_submit.V6/submit.C
