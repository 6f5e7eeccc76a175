id: input-file-unreadable
title: 'An input file is not readable by the job owner'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The access point reads input files as the job's owner, and was denied permission for one in `transfer_input_files` (or
  the executable). The file or a folder above it lacks read or search permission, often because another user or root
  created it. On AFS or Kerberized NFS, the daemons may have no valid token even though your shell does. A path outside
  the site's `LIMIT_DIRECTORY_ACCESS` is refused in the same words.
fix:
  - >-
    As the job's owner, run `namei -l {path}` and `head -c1 {path}` on the access point.
  - >-
    Grant access with `chmod u+r {path}`, or `chmod u+x` on a folder above it that lacks `x`. If they are someone
    else's, ask that user to let you read them. On AFS, renew your credentials or submit from a local disk.
  - >-
    If the permissions are right, run `condor_config_val LIMIT_DIRECTORY_ACCESS`. If that lists folders, use one of them
    and resubmit.
  - >-
    Unless you resubmitted, run `condor_release {job}`. It worked if the job log shows "Job executing" and no new hold.
signatures:
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /home/ada/run/data.csv: (errno 13) Permission denied'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: |Error: ... reading from file /home/ada/run/data.csv: (errno 13) Permission denied'
  - 'Transfer input files failure at access point ... while sending files to ... Details: ... reading from file /home/ada/run/data.csv: (errno 13) Permission denied'
  - 'reading from /home/ada/run/data.csv: (errno 13) Permission denied; STARTER failed to receive file(s)'
explains:
  - input-transfer-failed
  - stdout-file-missing
  - spool-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, reli_sock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: 'HTCondor v25.13.2, limit_directory_access.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/limit_directory_access.cpp
