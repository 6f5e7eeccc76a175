id: remote-history-unreachable
title: 'condor_history could not send its query to the remote daemon'
area: submit
kind: symptom
actor: either
basis: inferred
cause: >-
  `condor_history` found the daemon's address but could not start the command. The daemon is down, too busy or
  behind a firewall, or it did not authenticate you or grant READ access. The message does not say which.
fix:
  - >-
    Run `condor_ping -name <name> -type schedd -verbose READ` (`-type startd` for a startd), with any `-pool` before
    `READ`. Paste its output if it fails.
  - 'Meanwhile run `condor_history` on that machine, with `-local` in place of `-name`.'
  - 'It worked if the query lists jobs.'
signatures:
  - 'Unable to send history command to remote'
  - 'is not responding, does not authorize you, or does not support remote history'
explains:
  - python-bindings-error
sources:
  - title: 'HTCondor 7491a145f6, history.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_tools/history.cpp
