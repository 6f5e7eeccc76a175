id: output-transfer-failed
title: 'The job''s output files could not be transferred back'
area: transfer
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  The job ran, but sending its output to the access point failed. The text here is cut short or gives a reason that is
  not in the catalogue. Most often the job failed before creating a file named in `transfer_output_files`; otherwise the
  destination folder is missing, unwritable or over quota, or the connection dropped. In old releases code 12 can also
  be about the input.
fix:
  - >-
    Read the whole reason; `condor-kb why {job}` fetches it. "reading from" means that the file was missing or
    unreadable on the node; "writing to" or "write to" blames the destination.
  - >-
    For a file that the job did not leave, read its `error` file, correct the program or `transfer_output_files`, and
    resubmit.
  - >-
    For "writing to", check `ls -ld`, `df -h` and `quota -s`, and mend the destination. Then, or after a dropped
    connection, run `condor_release {job}` if held; the job runs again from the start.
  - >-
    It worked if the job leaves the queue and its output arrives.
signatures:
  - 'Transfer output files failure'
  - 'Transfer output files failure at ... while sending files to access point'
  - 'Transfer output files failure at access point ... while receiving files from'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>'
  - 'STARTER at 192.0.2.7 failed to send'
  - 'SHADOW failed to receive file(s) from <192.0.2.7:40123>'
  - 'SHADOW at 192.0.2.1 failed to receive file /home/ada/run/out/result.dat'
  - 'Code 12 Subcode 2'
explains:
  - transfer-failed
  - connection-lost
  - starter-connection-lost
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor V6_8_4, file_transfer.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_c++_util/file_transfer.C
