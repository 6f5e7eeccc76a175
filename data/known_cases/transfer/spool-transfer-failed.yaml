id: spool-transfer-failed
title: 'The job''s files could not be copied to or from the schedd''s spool'
area: transfer
kind: cause
actor: either
basis: reproduced
general: true
cause: >-
  With `condor_submit -spool` or `-remote`, `Schedd.spool()` or a CE, files are copied into the schedd's `SPOOL` and
  fetched later with `condor_transfer_data`. That copy failed or never began. Usually a file is missing or unreadable;
  otherwise the spool is full, the client could not authenticate, or the connection broke. The schedd removes a job
  whose input copy failed, and one that still waits for its input after 12 hours.
fix:
  - >-
    Look in the client's message for a file name and `errno`, and check every file in `transfer_input_files`. In Python,
    `submit(spool=True)` must be followed by `spool()`.
  - >-
    When fetching, check that the job's original folder on the client is writable and has room.
  - >-
    Otherwise ask the admin to read the `SchedLog` at that time and check `df -h $(condor_config_val SPOOL)`.
  - >-
    Submit or fetch again. It worked if the command ends without error and the job leaves the "Spooling input data
    files" hold.
signatures:
  - 'Staging of job files failed'
  - 'Spooling is taking too long'
  - 'File transfer failed for target job 12.0'
  - 'SCHEDD failed to receive file(s) from <192.0.2.7:40123>'
  - 'ERROR: Failed to spool job files.'
  - 'DCSchedd::spoolJobFiles: ... File transfer initialization failed for target job 12.0'
  - 'Failure to spool job files - Authentication failed'
explains:
  - transfer-failed
  - job-removed
  - spooling-input-hold
  - submit-failed
sources:
  - title: 'HTCondor v25.13.2, schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/schedd.cpp
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor v25.13.2, transfer_data.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_tools/transfer_data.cpp
  - title: 'HTCondor V8_8_17, schedd_td.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_schedd.V6/schedd_td.cpp
