id: pegasus-checksum-mismatch
title: 'A file failed Pegasus''s integrity check'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  The file's checksum is not the one recorded when it was planned or produced. It was changed since, or a transfer or
  cache corrupted it.
fix:
  - >-
    Resume with `pegasus-run`. If you changed the file, or the check fails again, plan anew, after correcting any
    checksum that the replica catalog gives for it. It worked if the job passes the check.
stderr_signatures:
  - 'Expected checksum (...) does not match the calculated checksum'
explains:
  - job-exit-nonzero
  - output-file-missing
  - dag-node-failed
sources:
  - title: 'Pegasus, pegasus-integrity.py'
    url: https://github.com/pegasus-isi/pegasus/blob/7bb616dcbf/packages/pegasus-worker/src/Pegasus/cli/pegasus-integrity.py
