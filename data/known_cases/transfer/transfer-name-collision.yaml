id: transfer-name-collision
title: 'A transferred file and a folder have the same name'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  HTCondor had to write a file where a directory of that name already exists, or the reverse. On output, `output`,
  `error` or a `transfer_output_remaps` target usually names a folder. On input, everything lands side by side in the
  scratch folder, so a file and a folder that end in the same name collide.
fix:
  - >-
    Run `ls -ld {dir} {path}` if the path is on the access point.
  - >-
    Give `output`, `error` and each remap a full file name, such as `transfer_output_remaps = "<file> =
    <folder>/<file>"`, or rename whichever of the two is in the way.
  - >-
    Resubmit, or run `condor_release {job}` if you only renamed what was in the way of an output. It worked if the job
    is not held again.
signatures:
  - 'SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 21) Is a directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>; SHADOW at 192.0.2.1 failed to write to file /home/ada/run/out/result.dat: (errno 21) Is a directory'
  - 'SHADOW at 192.0.2.1 - |Error: writing to file /home/ada/run/out/result.dat: (errno 21) Is a directory'
  - 'Transfer output files failure at access point ... while receiving files from ... Details: writing to file /home/ada/run/out/result.dat: (errno 21) Is a directory'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>; STARTER at 192.0.2.7 failed to write to file /var/lib/condor/execute/dir_4242/data.csv: (errno 21) Is a directory'
  - 'Transfer input files failure at ... while receiving files from access point ... Details: writing to file /var/lib/condor/execute/dir_4242/data.csv: (errno 21) Is a directory'
  - 'writing to file /home/ada/run/out/result.dat: (errno 21) Is a directory'
  - 'writing to file /home/ada/run/out/result.dat: (errno 20) Not a directory'
  - 'failed to write to file /home/ada/run/out/result.dat: (errno 20) Not a directory'
  - 'failed to create directory /home/ada/run/out: File exists (errno 17)'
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
