id: transfer-directory-as-file
title: 'A directory was given where only a file can be transferred'
area: transfer
kind: cause
actor: submitter
basis: inferred
cause: >-
  HTCondor came to a directory where it could send only a plain file. In current releases that is usually a symlink to a
  folder, named in `transfer_input_files` or `transfer_output_files` or lying inside a folder that is. Releases as old
  as 7.4, on either side, cannot transfer directories at all.
fix:
  - >-
    For an input, run `ls -ld {path}` on the access point. For an output the scratch folder is gone, so find where the
    job's script makes that name.
  - >-
    List the real folder in place of a link, or pack it with `tar czf` and transfer the archive.
  - >-
    Resubmit. It worked if the job is not held again.
signatures:
  - 'SHADOW at 192.0.2.1 failed to send file(s) to <192.0.2.7:40123>: error reading from /home/ada/run/data.csv: (errno 21) Is a directory'
  - 'Transfer input files failure at access point ... while sending files to ... Details: ... reading from file /home/ada/run/data.csv: (errno 21) Is a directory'
  - 'STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /var/lib/condor/execute/dir_4242/result.dat: (errno 21) Is a directory'
  - 'Transfer output files failure at ... while sending files to access point ... Details: ... reading from file /var/lib/condor/execute/dir_4242/result.dat: (errno 21) Is a directory'
  - 'reading from /home/ada/run/data.csv: (errno 21) Is a directory'
  - 'ReliSock: put_file: Failed because directories are not supported.'
  - 'Remote condor version is too old to transfer directories.'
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
  - title: 'HTCondor V8_8_17, cedar_no_ckpt.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/cedar_no_ckpt.cpp
