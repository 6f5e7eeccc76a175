id: job-socket-path-too-long
title: "The job's temporary folder has too long a path for a socket"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The path of a Unix socket is limited to about 100 characters. HTCondor points `TMPDIR` at the job's scratch folder,
  whose path can be longer than that on grid nodes.
fix:
  - "Put `export TMPDIR=/tmp` in the job's script, and keep large temporary files in the scratch folder."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'OSError: AF_UNIX path too long'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11'
  - title: 'htcondor, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_starter.V6.1/starter.cpp
