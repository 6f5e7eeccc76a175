id: submit-spool-failed
title: 'The job''s input files could not be spooled to the schedd'
area: submit
kind: cause
actor: either
basis: inferred
cause: >-
  With `-spool` or `-remote`, the job is queued on hold and its input files are then uploaded to the schedd. The upload
  failed: an input file is missing or unreadable, the schedd's spool is full, or the connection or authentication
  failed. The job stays held and will not run.
fix:
  - 'Read the DCSchedd::spoolJobFiles line for the file and the reason, and check that the executable and every input exist.'
  - 'If the files are fine, ask the admin to check the SchedLog and free space in SPOOL.'
  - 'Remove the held job and submit again. It worked if the job becomes idle in `condor_q`.'
signatures:
  - 'ERROR: Failed to spool job files.'
  - 'DCSchedd::spoolJobFiles: ... File transfer initialization failed for target job 12.0'
explains:
  - submit-failed
  - transfer-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
