id: submit-include-missing
title: 'A file that the submit file includes cannot be opened'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  The file on an `include :` line is missing or unreadable, so nothing was queued. A relative name starts where you
  submit, or in a DAG node's `DIR`, not where the submit file is.
fix:
  - 'If the message begins `Config source`, the line is in HTCondor''s configuration instead: tell the admin.'
  - 'Otherwise correct the name, or give its full path.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Submit:-1:Error "...", Line 0, Include Depth 1: can''t open file'
  - 'Submit:-1:Error "...", Line 0, Include Depth 1: can''t open file ...: No such file or directory'
explains:
  - submit-failed
  - submit-syntax-error
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, config.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/config.cpp
