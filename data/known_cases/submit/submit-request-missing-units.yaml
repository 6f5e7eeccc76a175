id: submit-request-missing-units
title: 'request_memory or request_disk has no unit'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A bare number means megabytes for `request_memory` but kilobytes for `request_disk`, which is easy to get wrong. The
  site has set SUBMIT_REQUEST_MISSING_UNITS to warn about it ("should") or to refuse the job ("must"). The rule also
  covers `gpus_minimum_memory` and the `retry_request_` commands.
fix:
  - >-
    Add the unit that you mean to the command that the message names, as in `request_memory = <number>MB` and
    `request_disk = <number>GB`.
  - >-
    Submit again if the job was refused. After a warning it is queued: remove and resubmit it only if the default unit
    is not the one that you meant. It worked if the message is gone.
signatures:
  - 'defaults to megabytes, but must contain a units suffix'
  - 'defaults to megabytes, but should contain a units suffix'
  - 'defaults to kilobytes, must contain a units suffix'
  - 'defaults to kilobytes, should contain a units suffix'
  - 'must contain a units suffix (i.e K, M, G, or T)'
  - 'should contain a units suffix (i.e K, M, G, or T)'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
