id: transfer-disk-full
title: 'A disk filled up while receiving a transferred file'
area: transfer
kind: cause
actor: either
basis: inferred
general: true
cause: >-
  The side that was receiving a file had no space left. In the ShadowLog, that is the disk on the access point that
  takes the job's output; in the StarterLog, with hold code 13 or with a path under `execute/dir_N`, it is the execute
  node's scratch disk; in the SchedLog, it is `SPOOL`.
fix:
  - >-
    Run `df -h` and `df -i` on the machine that was receiving.
  - >-
    Free space on the access point, or raise `request_disk` if the scratch folder was too small for the input. A held
    job keeps its old request until you run `condor_qedit {job} RequestDisk <KiB>`.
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
