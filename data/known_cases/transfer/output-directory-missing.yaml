id: output-directory-missing
title: 'The folder that an output file should go to does not exist'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The job finished, but the access point could not write a returned file because its destination directory does not
  exist. The path comes from `output`, `error`, `transfer_output_remaps` or `initialdir`; a `logs/` or `results/` folder
  was never created, has a typo, or was deleted or renamed while the job ran. By default, 10.3 and later make the folder
  themselves if its path is relative. In a StarterLog, the same words are about an input file's folder on the node.
fix:
  - >-
    Create it on the access point: `mkdir -p {dir}`.
  - >-
    If the path itself is wrong, correct `output`, `error` or `transfer_output_remaps` and resubmit instead.
    For a path on the node, check the names in `transfer_input_files`.
  - >-
    Unless you resubmitted, run `condor_release {job}`; the job runs again from the start. It worked if the job leaves
    the queue and its output arrives.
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
