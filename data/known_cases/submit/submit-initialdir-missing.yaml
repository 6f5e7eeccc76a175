id: submit-initialdir-missing
title: 'The job''s initial directory does not exist at submit time'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The directory given by `initialdir` does not exist, or you may not enter it. HTCondor does not create it. With
  `initialdir = run$(Process)` every numbered directory must be there, starting from 0.
fix:
  - 'Create it with `mkdir -p {path}`, or correct `initialdir`. Do not put the path in quotes.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures: []
relayed_signatures:
  - 'ERROR: No such directory: /home/ada/run0'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
