id: output-quota-exceeded
title: 'A disk quota was full when a job''s file was written'
area: transfer
kind: cause
actor: submitter
basis: inferred
cause: >-
  A transferred file could not be written because a disk quota is used up, in bytes or in number of files. Usually it is
  your quota on the access point, and the file is returning output. In the StarterLog, or under `execute/dir_N`, it is
  an input on the execute node; with `-spool`, it may be an input going into `SPOOL`.
fix:
  - >-
    Check with `quota -s` or your site's quota command, and find what is large with `du -sh {dir}/*`.
  - >-
    Delete or move files, or ask for a larger quota.
  - >-
    For new jobs, list only the results in `transfer_output_files`, and send large ones to bulk storage with
    `transfer_output_remaps`.
  - >-
    For the execute node's quota, run `condor_qedit {job} RequestDisk <KB>` with a larger size, or tell that node's
    admin.
  - >-
    If the job is held, run `condor_release {job}`, which reruns it from the start. If spooling or fetching failed,
    repeat that command. It worked if the files arrive.
signatures:
  - 'SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 122) Disk quota exceeded'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 122) Disk quota exceeded'
  - 'SHADOW at 192.0.2.1 - |Error: writing to file /home/ada/run/out/result.dat: (errno 122) Disk quota exceeded'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 122) Disk quota exceeded'
  - 'writing to file /home/ada/run/out/result.dat: (errno 122) Disk quota exceeded'
  - 'failed to write to file /home/ada/run/out/result.dat: (errno 122) Disk quota exceeded'
  - 'ReliSock::get_file: write() returned -1: Disk quota exceeded (errno=122)'
  - 'ReliSock: get_file: close failed, errno = 122 (Disk quota exceeded)'
  - 'get_file(): Failed to open file /home/ada/run/out/result.dat, errno = 122: Disk quota exceeded.'
  - 'SHADOW at 192.0.2.1 failed to create directory /home/ada/run/out: Disk quota exceeded (errno 122)'
  - 'Code 12 Subcode 122'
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
  - title: 'CHTC guides, check-quota.md'
    url: https://github.com/CHTC/chtc-website-source/blob/0353ce807c/_uw-research-computing/check-quota.md
