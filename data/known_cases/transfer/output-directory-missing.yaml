id: output-directory-missing
title: 'The folder that an output file should go to does not exist'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  A returned file's destination folder, from `output`, `error`, `transfer_output_remaps` or `initialdir`, does not
  exist. It was never created, has a typo, or was deleted or renamed while the job ran. Since 25.4 HTCondor tries to
  make it, so the error then usually means an unwritable parent folder. In a StarterLog, the same words are about an
  input file's folder on the node.
fix:
  - >-
    Create it on the access point: `mkdir -p {dir}`. If that is refused, mend the parent's permissions.
  - >-
    If the path is wrong, correct it and resubmit. For a path on the node, look for read-only folders in
    `transfer_input_files`.
  - >-
    Unless you resubmitted, run `condor_release {job}`; the job runs again from the start. If it was
    `condor_transfer_data` that failed, run that again instead. It worked if the output arrives.
signatures:
  - 'SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 2) No such file or directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 2) No such file or directory'
  - 'SHADOW at 192.0.2.1 - |Error: writing to file /home/ada/run/out/result.dat: (errno 2) No such file or directory'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 2) No such file or directory'
  - 'writing to file /home/ada/run/out/result.dat: (errno 2) No such file or directory'
  - 'failed to write to file /home/ada/run/out/result.dat: (errno 2) No such file or directory'
  - 'SHADOW at 192.0.2.1 failed to create directory /home/ada/run/out: No such file or directory (errno 2)'
  - 'get_file(): Failed to open file /home/ada/run/out/result.dat, errno = 2: No such file or directory.'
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
  - title: 'HTCondor V10_3_0, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/V10_3_0/src/condor_utils/param_info.in
