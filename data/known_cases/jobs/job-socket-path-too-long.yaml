id: job-socket-path-too-long
title: 'The path of a socket in the job is too long'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The path of a Unix socket is limited to about 100 characters. Sockets usually go under `TMPDIR`, which HTCondor points
  at the job's scratch folder, whose path can be long on grid nodes.
fix:
  - "Put `export TMPDIR=/tmp` in the job's script, and keep large temporary files in the scratch folder."
  - 'If your program names the socket itself, choose a shorter path.'
  - 'Resubmit. It worked if the message is gone.'
stderr_signatures:
  - 'OSError: AF_UNIX path too long'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11'
  - title: 'htcondor, starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_starter.V6.1/starter.cpp
