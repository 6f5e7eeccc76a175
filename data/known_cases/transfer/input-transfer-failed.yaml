id: input-transfer-failed
title: 'The job''s input files could not be transferred to the execute node'
area: transfer
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  Copying the executable or a file in `transfer_input_files` failed, for a reason that is cut off or not in the
  catalogue. Most often an input file does not exist on the access point; otherwise it is unreadable, a URL failed, or
  the node's disk is full. If the connection broke instead, HTCondor tries again by itself.
fix:
  - >-
    The file and the error are at the end of the reason, which `condor_q -hold` may cut short. `condor-kb why {job}`
    fetches the whole of it.
  - >-
    Check each name in `condor_q {job} -af Iwd Cmd TransferInput` with `ls -l`. Relative names start from the first
    value, the job's folder.
  - >-
    Mend the file and run `condor_release {job}`, or correct the submit file and resubmit. It worked if the job log
    shows "Job executing".
signatures:
  - 'Transfer input files failure'
  - 'Transfer input files failure at access point ... while sending files to'
  - 'Transfer input files failure at ... while receiving files from access point'
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>'
  - 'SHADOW at 192.0.2.1 failed to send'
  - 'STARTER failed to receive file(s) from <192.0.2.1:9618>'
  - 'STARTER at 192.0.2.7 failed to receive file /var/lib/condor/execute/dir_4242/data.csv'
  - 'Transfer common input files failure'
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
  - title: 'HTCondor v25.13.2, pseudo_ops.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/pseudo_ops.cpp
