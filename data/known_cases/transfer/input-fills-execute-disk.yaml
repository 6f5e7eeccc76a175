id: input-fills-execute-disk
title: 'The execute node ran out of disk space while receiving input files'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The job's scratch folder had no space left for its input. Either `request_disk` is smaller than the input files and
  container image together, on a node that enforces it, or the node's `EXECUTE` disk is full or over a quota.
details:
  - >-
    It requested {request_disk} KB.
fix:
  - >-
    Add up the inputs with `du -shc`, and allow for unpacking and output.
  - >-
    Ask for more than that: `condor_qedit {job} RequestDisk <KB>` for this job, and `request_disk` for new ones.
  - >-
    If the request was already enough, or only one node fails, ask the admin to check `df -h $(condor_config_val
    EXECUTE)`, inodes and quotas on the node, and free space there.
  - >-
    Run `condor_release {job}`. It worked if the job log shows "Job executing" and no new hold.
signatures:
  - 'STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 28) No space left on device'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>; STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 28) No space left on device'
  - 'STARTER at 192.0.2.7 - |Error: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 28) No space left on device'
  - 'Transfer input files failure at ... while receiving files from access point ... Details: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 28) No space left on device'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>; STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 122) Disk quota exceeded'
  - 'Transfer input files failure at ... while receiving files from access point ... Details: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 122) Disk quota exceeded'
  - 'STARTER at 192.0.2.7 failed to create directory /var/lib/condor/execute/dir_4242/data: No space left on device (errno 28)'
  - 'STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 122) Disk quota exceeded'
explains:
  - input-transfer-failed
  - stdout-file-missing
  - transfer-disk-full
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
