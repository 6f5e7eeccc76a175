id: submit-request-missing-units
title: 'A memory or disk request has no unit'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A bare number means megabytes for `request_memory` but kilobytes for `request_disk`. The site has set
  SUBMIT_REQUEST_MISSING_UNITS to warn about it ("should") or to refuse the job ("must"). The number may also come from
  a `retry_request_*` line or the configured default.
fix:
  - >-
    Write the number that the message shows with a unit, as in `request_memory = <number>MB` or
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
