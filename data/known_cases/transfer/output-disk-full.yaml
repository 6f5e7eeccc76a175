id: output-disk-full
title: 'The access point''s disk was full when the job''s output came back'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The file system that receives the job's output has no space left, or no free inodes. It is the one holding the job's
  folder or a `transfer_output_remaps` target, or `SPOOL` for spooled jobs and checkpoints. Raising `request_disk` does
  not help: that is space on the execute node.
fix:
  - >-
    On the access point, run `df -h {dir}` and `df -i {dir}`.
  - >-
    Free space there, or ask the admin to if the disk is shared or is the spool.
  - >-
    For new jobs, list only the results in `transfer_output_files`, or send them to a larger disk.
  - >-
    Run `condor_release {job}`; the job runs again from the start. It worked if the output arrives.
signatures:
  - 'SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 28) No space left on device'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 28) No space left on device'
  - 'SHADOW at 192.0.2.1 - |Error: writing to file /home/ada/run/out/result.dat: (errno 28) No space left on device'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 28) No space left on device'
  - 'SHADOW at 192.0.2.1 failed to create directory /home/ada/run/out: No space left on device (errno 28)'
explains:
  - output-transfer-failed
  - transfer-disk-full
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
