id: schedd-hung-up-on-submit
title: 'The schedd''s port answered, but the schedd did not'
area: network
kind: cause
actor: either
basis: inferred
cause: >-
  The connection was closed as soon as the command was sent. Mostly the schedd is not running or is restarting, while
  the shared port daemon still accepts connections at its old address. Otherwise the schedd is too busy to take the
  connection, or rejects the client's security settings.
fix:
  - >-
    Run `condor_q`, with `-name <schedd>` if the message names one. If that fails too, try again in a minute.
  - >-
    If it lasts, the admin should check `condor_who -daemons` on the schedd's machine, and read the end of the SchedLog
    and MasterLog. `Unable to reconcile` there means that the `SEC_*` settings of the two sides must agree.
  - >-
    It worked if the submit prints a cluster number.
signatures:
  - |-
    Failed to connect to ... queue manager
    SECMAN:2011:Connection closed during command authorization
explains:
  - daemon-not-answering
  - queue-connection-failed
  - submit-failed
sources:
  - title: 'HTCondor v25.13.2, condor_secman.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_secman.cpp
  - title: 'HTCondor v25.13.2, daemon_command.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_core.V6/daemon_command.cpp
