id: queue-connection-failed
title: 'The submit tool could not open a session with the schedd''s job queue'
area: submit
kind: symptom
actor: either
basis: inferred
cause: >-
  The tool found the schedd (the queue manager) but could not start a session with it. Any codes after this line tell
  why. CEDAR:6001 or SECMAN:2003 means that the schedd is not running or not reachable, SECMAN:2007 that it is too busy
  or hung up, and AUTHENTICATE or DENIED that it did not accept your identity.
fix:
  - >-
    Run `condor_q`; if you submitted with `-name` or `-remote`, add `-name <schedd>` and any `-pool`. If it cannot
    connect either, the schedd is down, overloaded or out of reach: wait a few minutes, then tell the admin.
  - >-
    Run `condor_ping -type schedd -verbose WRITE`, with the same `-name` and `-pool` before `WRITE`, to see whether you
    authenticate and are authorized to submit.
  - 'Ask the admin for the SchedLog on the access point at that time, and check free space in `/tmp` and the spool.'
  - >-
    If a command of yours failed, run it again. DAGMan retries by itself: rerun a DAG only once it has exited. For a
    line in another daemon's log, do not resubmit. It worked if the message is gone.
signatures:
  - 'ERROR: Failed to connect to local queue manager'
  - 'ERROR: Failed to connect to queue manager ap1.example.org'
  - 'Can''t connect to queue manager'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, qmgr_lib_support.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgr_lib_support.cpp
  - title: 'HTCondor v25.13.2, dagman_submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dagman_submit.cpp
