id: submit-initialdir-missing
title: 'The job''s initial directory does not exist at submit time'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job's `initialdir`, by default where you submit, does not exist or you may not enter it. With `initialdir =
  run$(Process)` every numbered directory must be there, starting from 0.
fix:
  - 'Correct `initialdir`: use no quotes, and `$ENV(HOME)` for `~` or `$HOME`.'
  - 'If the path is right, create it with `mkdir -p {path}`, or get permission to enter it.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Submit:-1:No such directory: /home/ada/run0'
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
