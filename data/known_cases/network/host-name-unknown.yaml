id: host-name-unknown
title: The host given with -name or -pool is not known
area: network
kind: cause
actor: either
basis: reproduced
cause: >-
  The tool could not resolve the name that it was given. It is misspelt, is a short name that DNS does not complete, or
  DNS is down.
fix:
  - >-
    Check it with `getent hosts <name>`, and use the full name.
  - >-
    For `-name`, pick a name from `condor_status -schedd`. If that name has no dot or `@`, as in many containers, use
    `condor_q -global` instead. For `-pool`, give the central manager.
  - >-
    It worked if the command answers.
signatures:
  - 'Extra Info: The name given with the -name should be the name of a condor_schedd process'
  - 'Extra Info: You specified a hostname for a pool (the -pool argument)'
explains:
  - schedd-not-found
  - daemon-not-located
sources:
  - title: HTCondor v25.13.2, queue.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_q.V6/queue.cpp
  - title: HTCondor v25.13.2, status.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_status.V6/status.cpp
