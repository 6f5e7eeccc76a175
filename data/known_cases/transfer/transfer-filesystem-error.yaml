id: transfer-filesystem-error
title: 'The file system failed during a transfer (stale NFS handle or I/O error)'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  Reading or writing a job's file gave a stale file handle or an input/output error. The storage is at fault: an NFS or
  other network mount dropped, the folder was deleted and recreated from another machine, or a disk is failing.
fix:
  - >-
    If the path is on the access point, run `ls -ld {dir}` there, and read the file if it is an input. A path under
    `execute/dir_N` was on the execute node, and was deleted when the job left it.
  - >-
    If the error is still there, or was on the execute node, ask the admin to check that machine's disk or mount, the
    file server and `dmesg`.
  - >-
    Once the storage works, run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /home/ada/run/data.csv: (errno 116) Stale file handle'
  - 'Transfer input files failure at access point ... while sending files to ... Details: ... reading from file /home/ada/run/data.csv: (errno 116) Stale file handle'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 116) Stale file handle'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 116) Stale file handle'
  - 'reading from /home/ada/run/data.csv: (errno 116) Stale file handle'
  - 'writing to file /home/ada/run/out/result.dat: (errno 116) Stale file handle'
  - 'failed to write to file /home/ada/run/out/result.dat: (errno 116) Stale file handle'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /home/ada/run/data.csv: (errno 5) Input/output error'
  - 'Transfer input files failure at access point ... while sending files to ... Details: ... reading from file /home/ada/run/data.csv: (errno 5) Input/output error'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 5) Input/output error'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 5) Input/output error'
  - 'reading from /home/ada/run/data.csv: (errno 5) Input/output error'
  - 'writing to file /home/ada/run/out/result.dat: (errno 5) Input/output error'
  - 'failed to write to file /home/ada/run/out/result.dat: (errno 5) Input/output error'
  - 'Code 12 Subcode 116'
  - 'Code 13 Subcode 116'
explains:
  - input-transfer-failed
  - stdout-file-missing
  - output-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
