id: workflow-submit-timed-out
title: 'An HTCondor command took longer than the workflow tool waits'
area: workflows
kind: cause
actor: submitter
basis: inferred
cause: >-
  A Python program, such as Parsl, gave up waiting for `condor_submit` or `condor_q`.
  The schedd is busy, or authentication or the file system is slow. A job may be queued all the same.
fix:
  - >-
    Look for stray jobs with `condor_q`, and time the message's command by hand.
  - >-
    Raise the program's time limit: for Parsl, `cmd_timeout` in the `CondorProvider`. It worked if the time-outs stop.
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
