id: job-user-unknown
title: "The job's user id has no name on the node"
area: jobs
kind: cause
actor: submitter
basis: inferred
cause: >-
  The program found no entry for a user id, usually its own. This is common in a container, where the job runs under a
  numeric id that the image does not know.
fix:
  - >-
    Put `export USER=<your name> HOME=$PWD` first in the job's script. Python's `getuser` and `expanduser` then skip the
    look-up.
  - "If the program still fails, ask the admin to make that id known where jobs run."
  - "Resubmit. It worked if the job's `error` file no longer has the message."
stderr_signatures:
  - "KeyError: 'getpwuid(): uid not found: 54321'"
explains:
  - job-exit-nonzero
  - output-file-missing
sources:
  - title: 'Messages from runs of Python 3.11 and coreutils 9.1'
