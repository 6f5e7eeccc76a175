id: pegasus-transfer-failed
title: 'Pegasus could not stage a file'
area: workflows
kind: symptom
actor: submitter
basis: inferred
cause: >-
  A transfer by `pegasus-transfer` failed. "Expected local file does not exist" usually means that the source is
  missing: the task did not write that output, or the replica catalog has a wrong path. Otherwise suspect the storage or
  its credential. If "All transfers completed successfully" follows, another replica or a retry worked: do nothing.
fix:
  - >-
    Run `pegasus-analyzer` on the submit folder, and read the first error above this line.
  - >-
    Mend that, and resume with `pegasus-run`, or plan again if you changed a catalog or the workflow. It worked if
    `pegasus-status` shows the job done.
signatures:
  - 'ERROR: Expected local file does not exist: {path}'
stderr_signatures:
  - 'Some transfers failed! See above, and possibly stderr.'
explains:
  - job-exit-nonzero
  - output-file-missing
  - dag-node-failed
  - dag-post-script-failed
sources:
  - title: 'Pegasus, transfer.py'
    url: https://github.com/pegasus-isi/pegasus/blob/7bb616dcbf/packages/pegasus-worker/src/Pegasus/transfer.py
