id: checkpoint-signal-mishandled
title: 'The job did not exit as promised after its checkpoint signal'
area: hold
kind: cause
actor: submitter
basis: inferred
cause: >-
  The job asked to be signalled when it should checkpoint (`+WantCheckpointSignal`), but then ended with a different
  exit code or signal from the one declared for success (hold code 36). Usually it has no handler for that signal, a
  wrapper script does not pass it on, or saving the checkpoint failed.
fix:
  - >-
    Compare the promised and actual exits in the message, and read the job's `error` file.
  - >-
    Make the program catch the signal (`+CheckpointSig`), save its state and exit as promised. In a wrapper script,
    start it with `exec`.
  - 'Resubmit. It worked if the job goes on running after a checkpoint.'
signatures:
  - 'Job did not exit as promised when sent its checkpoint signal.'
  - 'Promised exit was ..., actual exit status was'
  - 'Code 36 Subcode ...'
explains:
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, vanilla_proc.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_starter.V6.1/vanilla_proc.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
