id: transfer-disk-full
title: 'A disk filled up while receiving a transferred file'
area: transfer
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  The side that was receiving a file had no space left. In the ShadowLog, and usually with hold code 12, that is the
  access point's disk for the job's output. In the StarterLog, with hold code 13 or under `execute/dir_N`, it is the
  execute node's scratch disk; in the SchedLog, `SPOOL`.
fix:
  - >-
    For a path on the access point, check it with `df -h` and `df -i`, and free space.
  - >-
    For the scratch disk, raise `request_disk` (for a held job, `condor_qedit {job} RequestDisk <KiB>`). If it already
    covers the input, tell the node's admin.
  - >-
    Run `condor_release {job}`, or submit again if spooling failed. It worked if the job is not held again.
signatures:
  - 'ReliSock::get_file: write() returned -1: No space left on device (errno=28)'
  - 'writing to file /home/ada/run/out/result.dat: (errno 28) No space left on device'
  - 'failed to write to file /home/ada/run/out/result.dat: (errno 28) No space left on device'
  - 'get_file(): Failed to open file /home/ada/run/out/result.dat, errno = 28: No space left on device.'
  - 'Code 12 Subcode 28'
  - 'Code 13 Subcode 28'
explains:
  - transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, reli_sock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
