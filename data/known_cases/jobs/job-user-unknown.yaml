id: job-user-unknown
title: "The job's user id has no name on the node"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program looked up its own user and found no entry. This is usual in a container, where the job runs under a
  numeric id that the image does not know.
fix:
  - >-
    Put `export USER=<your name> HOME=$PWD` at the top of the job's script. Python and many other programs then skip the
    look-up.
  - "If the program insists on an entry, ask the admin to make the job's user known inside containers."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "KeyError: 'getpwuid(): uid not found: 54321'"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and coreutils 9.1'
