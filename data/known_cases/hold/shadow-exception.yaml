id: shadow-exception
title: 'The job''s shadow hit an error, and these lines do not say which'
area: hold
kind: symptom
actor: either
basis: inferred
cause: >-
  The shadow, the process on the access point that looks after a running job, ended with an exception (exit status 4).
  It also reports the execute node's errors this way. The job normally returns to idle and is tried again, so it may
  seem never to start. The cause is in the text that comes with the exception.
fix:
  - >-
    Read the line after "Shadow exception!" in the job's event log; `condor-kb why {job}` finds and reads it.
  - >-
    On the access point, find the job's `ERROR` line: `grep -F {job} $(condor_config_val SHADOW_LOG)`.
  - >-
    If it begins "Error from slot...", or says that the starter was lost, ask the admin for `StarterLog.slotN` and the
    `StartLog` on that execute node.
signatures:
  - 'Shadow exception!'
  - 'Shadow pid 4242 for job 12.0 exited with status 4'
  - 'ERROR: Shadow exited with job exception code!'
  - 'Event: ULOG_SHADOW_EXCEPTION for ... Node'
  - 'ERROR: Shadow exited with exception code!'
explains:
  - shadow-connection-lost
sources:
  - title: 'HTCondor v25.13.2, condor_event.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/condor_event.cpp
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor V6_8_4, schedd.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_schedd.V6/schedd.C
  - title: 'HTCondor v25.13.2, dag.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_dagman/dag.cpp
