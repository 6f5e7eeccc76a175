id: checkpoint-upload-failed
title: 'The job''s checkpoint files could not be saved'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job exited with its `checkpoint_exit_code`, but its checkpoint could not be transferred. Usually a file in
  `transfer_checkpoint_files` did not exist yet; or the access point's spool is full, or the `checkpoint_destination`
  refused the upload. After some faults, such as a lost connection, the job is not held.
fix:
  - >-
    If the job is not held, leave it running, and act only if this recurs.
  - >-
    Make the job write every file in `transfer_checkpoint_files` before each checkpoint exit, or list one folder that
    holds them.
  - >-
    If they exist, ask the admin for the "uploadCheckpointFiles" lines in `StarterLog.slotN` on the execute node, and to
    check free space in `SPOOL`.
  - >-
    Resubmit, which starts afresh, or run `condor_release {job}` if only the storage was at fault. It worked if the next
    checkpoint brings no hold or error.
signatures:
  - 'Starter failed to upload checkpoint'
  - 'JICShadow::uploadCheckpointFiles() failed'
  - 'JICShadow::uploadCheckpointFiles() putting job on hold, checkpoint failure was'
  - 'checksum when sending checkpoint, aborting.'
  - 'Code 36 Subcode -1'
explains:
  - transfer-failed
  - checkpoint-signal-mishandled
  - own-periodic-remove
  - removed-after-time-in-state
  - job-removed
sources:
  - title: 'HTCondor v25.13.2, jic_shadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/jic_shadow.cpp
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
