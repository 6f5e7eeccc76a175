id: history-file-unreadable
title: A job history file cannot be opened
area: daemons
kind: cause
actor: either
basis: reproduced
cause: >-
  `condor_history` reads the history files itself, as you, and could not open this one. The name given with `-file` is
  wrong, the file was rotated away during the query, or it or its directory is closed to other users. In a daemon's log,
  the same words mean that the daemon cannot write the file, and only the last step applies.
fix:
  - >-
    Check the file with `namei -l {path}`, and run the query again.
  - >-
    Ask the schedd to read it for you: `condor_history -name <schedd>`, with a name from `condor_status -schedd`.
  - >-
    Otherwise ask the admin to make the history files readable by all, and to see that their directory exists and that
    the condor account can write to it and to them. It worked if the error does not return.
signatures:
  - 'Error opening history file /var/lib/condor/spool/history: Permission denied'
  - 'Error opening history file /var/lib/condor/spool/history: No such file or directory'
sources:
  - title: 'HTCondor v25.13.2, history.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/history.cpp
