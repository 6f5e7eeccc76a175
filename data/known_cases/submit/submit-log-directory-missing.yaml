id: submit-log-directory-missing
title: 'The directory for the job''s log file does not exist'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The `log` line names a file in a directory that does not exist, and condor_submit does not create directories. A
  relative path starts at `initialdir`, or else where you submit.
fix:
  - 'If the path holds `~` or `$HOME`, write `$ENV(HOME)` instead: neither is expanded.'
  - 'Otherwise run `mkdir -p {dir}`. Do the same for the `output` and `error` directories.'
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
