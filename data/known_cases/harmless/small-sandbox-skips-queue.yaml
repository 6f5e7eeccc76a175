id: small-sandbox-skips-queue
title: 'The job''s files are small enough to skip the transfer queue'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  Large transfers wait their turn in the schedd's transfer queue, and small ones go at once. "Too small" here is a short cut,
  not a complaint.
fix:
  - 'Do nothing. If the transfer failed, the reason is in the lines that follow.'
signatures:
  - 'Not entering transfer queue because sandbox (2048) is too small (<= 104857600).'
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
