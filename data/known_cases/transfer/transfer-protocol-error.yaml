id: transfer-protocol-error
title: 'The two sides of a file transfer got out of step'
area: transfer
kind: cause
actor: admin
basis: inferred
cause: >-
  An acknowledgement or go-ahead message in the transfer protocol arrived without a required attribute (hold code 11 or
  18). Nothing in the submit file causes this. It points to an HTCondor bug, to releases too far apart, or to a damaged
  connection.
fix:
  - >-
    Run `condor_release {job}` once.
  - >-
    If it recurs, compare `condor_version` on the access point and the execute node, and upgrade the older. Keep the
    `ShadowLog` and `StarterLog.slotN` for a bug report.
  - >-
    It worked if the job is not held again.
signatures:
  - 'Download acknowledgment missing attribute: Result'
  - 'GoAhead message missing attribute: Result'
  - 'Code 11 Subcode 0'
  - 'Code 18 Subcode ...'
explains:
  - input-transfer-failed
  - stdout-file-missing
  - output-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
