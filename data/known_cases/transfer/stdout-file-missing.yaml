id: stdout-file-missing
title: 'The job''s stdout or stderr file was gone from the scratch folder'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  HTCondor keeps the job's standard output and error as `_condor_stdout` and `_condor_stderr` in the scratch folder, and
  one was missing at the end. Either the job deleted or moved it, typically with `rm *` in a clean-up step, or the job
  never started because of an earlier error, such as a failed input transfer.
fix:
  - >-
    If the job never started, mend the earlier error, which is in its event log or the node's `StarterLog.slotN`. This
    message only follows from it.
  - >-
    Otherwise make the script delete or move only its own files, by name, and leave `_condor_*` alone.
  - >-
    Resubmit. It worked if the `output` and `error` files come back with no hold.
signatures:
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /var/lib/condor/execute/dir_4242/_condor_stdout: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: |Error: ... reading from file /var/lib/condor/execute/dir_4242/_condor_stdout: (errno 2) No such file or directory'
  - 'Transfer output files failure at ... while sending files to access point ... Details: ... reading from file /var/lib/condor/execute/dir_4242/_condor_stdout: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /var/lib/condor/execute/dir_4242/_condor_stderr: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: |Error: ... reading from file /var/lib/condor/execute/dir_4242/_condor_stderr: (errno 2) No such file or directory'
  - 'Transfer output files failure at ... while sending files to access point ... Details: ... reading from file /var/lib/condor/execute/dir_4242/_condor_stderr: (errno 2) No such file or directory'
explains:
  - output-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
