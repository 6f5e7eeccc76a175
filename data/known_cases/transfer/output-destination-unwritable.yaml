id: output-destination-unwritable
title: 'The access point may not write an output file where it should go'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job's owner was not allowed to write a returned file. The destination folder belongs to someone else or is
  read-only, or an unwritable file of that name is already there. On AFS or Kerberized NFS, the token or ticket may have
  expired. A path outside the site's `LIMIT_DIRECTORY_ACCESS` is refused in the same words. In a StarterLog, the
  `get_file()` line is about an input, usually in a read-only folder: `chmod -R u+w` the original.
fix:
  - >-
    As the job's owner, run `ls -ld {dir} {path}` on the access point.
  - >-
    Restore write permission (`chmod u+w {dir}`) or move the old file away. If the folder is not yours, or its file
    system is read-only, resubmit with another destination. On AFS, renew your credentials and check
    `fs listacl {dir}`.
  - >-
    If the permissions are right, run `condor_config_val LIMIT_DIRECTORY_ACCESS`. If that lists folders, use one of them
    and resubmit.
  - >-
    Unless you resubmitted, run `condor_release {job}`; the job runs again from the start. If it was
    `condor_transfer_data` that failed, run that again instead. It worked if the output arrives.
signatures:
  - 'SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 13) Permission denied'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 13) Permission denied'
  - 'SHADOW at 192.0.2.1 - |Error: writing to file /home/ada/run/out/result.dat: (errno 13) Permission denied'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 13) Permission denied'
  - 'SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 30) Read-only file system'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 30) Read-only file system'
  - 'writing to file /home/ada/run/out/result.dat: (errno 13) Permission denied'
  - 'SHADOW at 192.0.2.1 failed to create directory /home/ada/run/out: Permission denied (errno 13)'
  - 'SHADOW at 192.0.2.1 failed to create output directory (/home/ada/run/out): Permission denied (errno 13)'
  - 'get_file(): Failed to open file /home/ada/run/out/result.dat, errno = 13: Permission denied.'
explains:
  - output-transfer-failed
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
