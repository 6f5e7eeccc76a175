id: spool-file-not-received
title: 'The schedd did not take a file that was being spooled'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  A submit with `-spool` or `-remote`, or `Schedd.spool()`, broke off while sending the file that the message names. The
  client could not delegate it, if it is the X.509 proxy, or could not read it to the end, or the transfer timed out.
  The schedd then removes the job.
fix:
  - >-
    If the named file is your proxy, make a new one. Otherwise check that you can read all of it, and that nothing
    rewrites it meanwhile.
  - >-
    If it recurs, ask the admin for the SchedLog at that time.
  - >-
    Submit again. It worked if the new job leaves the held state.
signatures:
  - 'TOOL at 192.0.2.1 failed to send file(s) to <192.0.2.7:9618>: |Error: sending file /home/ada/in.dat; SCHEDD at 192.0.2.7 - |Error: receiving file'
explains:
  - spool-transfer-failed
  - transfer-connection-dropped
  - transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, dc_schedd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_daemon_client/dc_schedd.cpp
