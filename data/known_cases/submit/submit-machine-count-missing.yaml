id: submit-machine-count-missing
title: 'A parallel universe job has no machine_count'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The parallel universe, like `+WantParallelScheduling = true`, runs one job across several slots and must be told how
  many with `machine_count`. A threaded program that stays on one machine needs neither. "Must be >= 1" comes from older
  versions, for any other job whose `machine_count` is not a positive number.
fix:
  - >-
    Add `machine_count = <slots>`, or use `universe = vanilla` with `request_cpus = <cores>` and no
    `+WantParallelScheduling`. For "must be >= 1", delete `machine_count`.
  - >-
    Submit again. It worked if a cluster number is printed.
signatures:
  - 'ERROR: No machine_count specified!'
  - 'ERROR: machine_count must be >= 1'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
