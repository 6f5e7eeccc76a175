id: starter-session-failed
title: 'The schedd could not open a session with the job''s starter'
area: submit
kind: symptom
actor: either
basis: inferred
cause: >-
  For condor_ssh_to_job and condor_tail, the schedd first connects to the starter on the execute node. The connection
  was made, but the request failed or got no answer. The starter is busy, as while it fetches a Docker image, the job
  has just ended, or the security handshake failed.
fix:
  - >-
    Check with `condor_q {job}` that the job is still running, and try again in a few minutes.
  - >-
    Ask the admin for the SchedLog and that slot's StarterLog at this time. The connection or security error is next to
    this line.
  - >-
    It worked if you get a shell, or the end of the file.
signatures:
  - 'Failed to send CREATE_JOB_OWNER_SEC_SESSION to starter'
  - 'Failed to get response to CREATE_JOB_OWNER_SEC_SESSION from starter'
sources:
  - title: 'HTCondor 7491a145f6, dc_starter.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_daemon_client/dc_starter.cpp
  - title: 'HTCondor 7491a145f6, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/7491a145f6/src/condor_schedd.V6/schedd.cpp
