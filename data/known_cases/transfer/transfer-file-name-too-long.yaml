id: transfer-file-name-too-long
title: 'A name in the transfer list is too long to be a file name'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  One entry of `transfer_input_files` or `transfer_output_files` is longer than the file system allows, usually 255
  bytes. Nearly always the list is separated by spaces or semicolons instead of commas, so HTCondor takes all of it for
  one name. When the file was being written, the long name is its destination, usually from `transfer_output_remaps`,
  whose pairs are separated by semicolons.
fix:
  - >-
    Look at `condor_q {job} -af TransferInput TransferOutput TransferOutputRemaps`.
  - >-
    Separate the names with commas, but remap pairs with semicolons, or shorten the name.
  - >-
    Resubmit. It worked if the job is not held again.
signatures:
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /home/ada/run/data.csv: (errno 36) File name too long'
  - 'Transfer input files failure at access point ... while sending files to ... Details: ... reading from file /home/ada/run/data.csv: (errno 36) File name too long'
  - 'reading from /home/ada/run/data.csv: (errno 36) File name too long'
  - 'writing to file /home/ada/run/out/result.dat: (errno 36) File name too long'
  - 'Code 12 Subcode 36'
  - 'Code 13 Subcode 36'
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
