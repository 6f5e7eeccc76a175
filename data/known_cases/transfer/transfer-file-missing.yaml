id: transfer-file-missing
title: 'A file to be transferred does not exist'
area: transfer
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  HTCondor could not find a file that it was told to send. A path on the access point (ShadowLog) is usually a mistyped
  or deleted input file or executable. A path under `execute/dir_N` (StarterLog) is an output file in
  `transfer_output_files` that the job never created, usually because it failed first. If you have only the hold code,
  `condor_q {job} -af HoldReason` gives the reason.
fix:
  - >-
    For an input file, check `ls -l {path}` on the access point, restore it and run `condor_release {job}`, or correct
    the name and resubmit.
  - >-
    For an output file, read the job's `error` file, mend the job or the name in `transfer_output_files`, and resubmit.
  - >-
    It worked if the job finishes with no new hold.
signatures:
  - 'error reading from /home/ada/run/data.csv: (errno 2) No such file or directory'
  - 'reading from file /home/ada/run/data.csv: (errno 2) No such file or directory'
  - "ReliSock::put_file_with_permissions(): Failed to stat file '/home/ada/run/data.csv': No such file or directory (errno: 2"
  - 'ReliSock: put_file: Failed to open file /home/ada/run/data.csv, errno = 2.'
  - 'Code 13 Subcode 2'
  - 'ClusterId 12 was held with code 13, subcode 2'
explains:
  - transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, reli_sock.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/reli_sock.cpp
  - title: 'HTCondor V8_8_17, cedar_no_ckpt.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/cedar_no_ckpt.cpp
  - title: 'genproductions, __init__.py'
    url: https://github.com/cms-sw/genproductions/blob/c57767c00f/bin/MadGraph5_aMCatNLO/PLUGIN/CMS_CLUSTER/__init__.py
