id: input-scratch-unwritable
title: 'The execute node could not create an input file in the scratch folder'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  Usually the file lies within a transferred folder that is read-only: the node makes it with the same mode, and then
  cannot create files or subfolders in it. A read-only file fails likewise if a second input has its name. If every job
  on the node fails, its `EXECUTE` disk has gone read-only, has wrong permissions, or was cleaned under the running job.
fix:
  - >-
    If the path lies in a folder from `transfer_input_files`, run `chmod -R u+w <that folder>` on the access point. If
    two inputs have that name, drop or rename one and resubmit.
  - >-
    If the failures are all on one node, ask the admin to check `dmesg` and `ls -ld $(condor_config_val EXECUTE)` there.
  - >-
    Unless you resubmitted, run `condor_release {job}`. It worked if the job log shows "Job executing" and no new hold.
signatures:
  - 'STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 13) Permission denied'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>; STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 13) Permission denied'
  - 'STARTER at 192.0.2.7 - |Error: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 13) Permission denied'
  - 'Transfer input files failure at ... while receiving files from access point ... Details: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 13) Permission denied'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>; STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 30) Read-only file system'
  - 'Transfer input files failure at ... while receiving files from access point ... Details: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 30) Read-only file system'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>; STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 2) No such file or directory'
  - 'Transfer input files failure at ... while receiving files from access point ... Details: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 - |Error: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 2) No such file or directory'
explains:
  - input-transfer-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
