id: job-shared-file-system-broken
title: 'A shared file system most likely failed on the node'
area: jobs
kind: cause
actor: either
basis: inferred
cause: >-
  A network file system stopped answering on this node, or a file on it was replaced while the job had it open.
  "Input/output error" can also come from a failing disk in the node, and "not connected" without a path from a socket.
fix:
  - "Check that the failing line uses a file, and that nothing replaces or deletes it meanwhile."
  - >-
    Find the machine with `condor_history {job} -af LastRemoteHost` (`condor_q` if the job is held), and tell the admin.
    If the failures share a machine, add `Machine != "<machine>"` to `requirements`, using the name after the last `@`.
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'OSError: [Errno 116] Stale file handle'
  - 'OSError: [Errno 107] Transport endpoint is not connected'
  - 'OSError: [Errno 5] Input/output error'
  - './job.sh: line 3: {path}: Stale file handle'
  - './job.sh: line 3: {path}: Transport endpoint is not connected'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Message texts in glibc 2.36'
