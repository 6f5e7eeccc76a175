id: checkpoint-invalid
title: 'The job''s stored checkpoint failed validation'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  A checkpoint sent to a `checkpoint_destination` has a MANIFEST file of checksums, and that file was missing, damaged,
  duplicated or did not match the files. A file may have changed during the upload, or in storage. The next attempt
  falls back to an earlier checkpoint if there is any. That does not help with "more than one MANIFEST", which means
  that a second `_condor_checkpoint_MANIFEST.N` came with the job's files.
fix:
  - >-
    Let the job try again. If it recurs, check that nothing else changes or deletes files under its
    `checkpoint_destination`.
  - >-
    For "more than one MANIFEST", take such files out of `transfer_input_files` and the folders that it names, and
    resubmit.
  - >-
    If the job keeps failing at start, remove and resubmit it; it starts from the beginning.
  - >-
    It worked if the job log shows "Job executing" and no new error.
signatures:
  - 'Invalid MANIFEST file, aborting.'
  - 'Found more than one MANIFEST file, aborting.'
  - 'Notified shadow of invalid checkpoint download.'
  - 'Manifest file ''...'' failed validation.'
  - 'Checkpoint file ''...'' did not have expected checksum'
  - 'Failed to open checkpoint file (''...'') to compute checksum.'
  - 'Checkpoint number 3 was invalid, rolling back.'
explains:
  - transfer-failed
sources:
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, remoteresource.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/remoteresource.cpp
  - title: 'HTCondor v25.13.2, pseudo_ops.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/pseudo_ops.cpp
  - title: 'HTCondor v25.13.2, manifest.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/manifest.cpp
