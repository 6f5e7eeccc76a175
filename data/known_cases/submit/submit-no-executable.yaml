id: submit-no-executable
title: 'The submit description has no executable line'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  No `executable` was set before the `queue` statement. The line is missing, misspelt, empty or below `queue`, or the
  file given to condor_submit is not a submit file. A version that does not know the `shell` command says the same about
  a file that uses it.
fix:
  - 'Add `executable = <your program>` above `queue`. In Python, give the Submit object an `"executable"` key.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'No ''executable'' parameter was provided'
  - 'ERROR: Used queue command without specifying an executable'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
