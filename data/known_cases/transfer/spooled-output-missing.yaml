id: spooled-output-missing
title: 'An output file is not in the schedd''s spool, so it cannot be fetched'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `condor_transfer_data`, `Schedd.retrieve()` or a grid client asked for a spooled job's output, and a file named in
  `transfer_output_files`, `output` or `error` does not exist in the spool. The job has not finished, failed before it
  created the file, or had its spool folder cleaned up.
fix:
  - >-
    Wait until `condor_q {job} -af JobStatus ExitCode` shows status 4 (completed) or 5 (held). For a remote schedd, add
    `-name <schedd>` here and below.
  - >-
    If it failed or is held, mend it and resubmit. Resubmit also if it had completed before you fetched.
  - >-
    Once it has completed, run `condor_transfer_data {job}`, with the new id if you resubmitted. It worked if the files
    appear in the submit folder.
signatures:
  - 'SCHEDD at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /var/lib/condor/spool/12/0/result.dat: (errno 2) No such file or directory'
  - 'SCHEDD at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: |Error: ... reading from file /var/lib/condor/spool/12/0/result.dat: (errno 2) No such file or directory'
  - 'reading from /home/ada/run/out/result.dat: (errno 2) No such file or directory; TOOL failed to receive file(s)'
explains:
  - spool-transfer-failed
  - transfer-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
