id: submit-retry-request-invalid
title: 'The amounts for retrying with more memory or disk are not valid'
area: submit
kind: cause
actor: submitter
basis: inferred
cause: >-
  `retry_request_memory` and `retry_request_disk` take a list of amounts, each larger than the one before, and
  `retry_request_memory_increase` takes a positive amount or an expression over `RequestMemory`. This value is neither,
  so nothing was queued. A comma in `request_memory` or `request_disk` starts such a list too.
fix:
  - >-
    Write each amount with its unit (K, M, G or T) and without thousands commas. List them in rising order with commas
    between, or, for memory, give a positive increase. An increase that cannot be worked out at submit time also needs
    `retry_request_memory_max`.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'must have an increasing sequence of values, but 2048 is not greater than 4096'
  - 'retry increment must be a positive number or an expression that references'
  - 'retry increment (...) must evaluate to an integer at submit time'
  - 'is invalid. must be an expression or number'
  - 'retry_request_memory=... is invalid. must be an expression or number'
  - 'retry_request_disk=... is invalid. must be an expression or number'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor 7491a145f6, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_utils/submit_utils.cpp
