id: job-port-in-use
title: 'A port that the program wants is taken on the node'
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  Jobs on one machine usually share its network, so two that listen on the same fixed port collide. So do two processes
  of one job.
fix:
  - 'Let the program pick a free port, usually by giving it port 0, or give each listener its own.'
  - 'If it listens on a socket file and not a port, delete the one that an earlier run left, or give each job its own.'
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - 'OSError: [Errno 98] Address already in use'
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11'
