id: submit-remaps-not-quoted
title: 'transfer_output_remaps is not in double quotes'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The whole value of `transfer_output_remaps` must be one double-quoted string. In Python the double quotes have to be
  part of the string itself. From 24.8 the quotes are needed only for an older schedd.
fix:
  - >-
    Write `transfer_output_remaps = "<name> = <new path>; <name> = <new path>"`. In Python, put the value with its
    double quotes inside single quotes.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'transfer_output_remaps must be a quoted string, not:'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v24.7.3, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v24.7.3/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
