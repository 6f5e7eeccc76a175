id: output-file-unreadable
title: 'An output file in the scratch folder could not be read'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The execute node was denied permission to read a file that it had to send back. The job took away read permission,
  unpacked an archive with restrictive modes, or ran a container that created the file as another user.
fix:
  - >-
    Have the job's script run `chmod -R u+rX .` before it exits with the program's exit code, and make any container
    that it starts run as the job's own user.
  - >-
    List only the results in `transfer_output_files`, so that stray files are not sent.
  - >-
    Resubmit. It worked if the output arrives with no hold.
signatures:
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /var/lib/condor/execute/dir_4242/result.dat: (errno 13) Permission denied'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: |Error: ... reading from file /var/lib/condor/execute/dir_4242/result.dat: (errno 13) Permission denied'
  - 'Transfer output files failure at ... while sending files to access point ... Details: ... reading from file /var/lib/condor/execute/dir_4242/result.dat: (errno 13) Permission denied'
  - 'reading from /var/lib/condor/execute/dir_4242/result.dat: (errno 13) Permission denied; SHADOW failed to receive file(s)'
explains:
  - output-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
