id: workflow-submit-timed-out
title: 'An HTCondor command took longer than the workflow tool waits'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  Parsl waits `cmd_timeout` seconds for `condor_submit` or `condor_q`, and then gives up without stopping the command.
  The schedd is busy, or authentication or the file system is slow. A job may be queued all the same.
fix:
  - >-
    Look for stray jobs with `condor_q`, and time a `condor_submit` by hand.
  - >-
    Raise `cmd_timeout` in the `CondorProvider`. It worked if blocks are submitted with no time-out.
signatures:
  - 'Command ''condor_submit ...'' timed out after 60 seconds'
  - 'Command ''condor_q ...'' timed out after 60 seconds'
explains:
  - workflow-submit-failed
sources:
  - title: 'Parsl, condor.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/providers/condor/condor.py
  - title: 'Parsl, utils.py'
    url: https://github.com/Parsl/parsl/blob/b8b474c7a6/parsl/utils.py
