id: submit-executable-unreadable
title: 'condor_submit could not read the executable or copy it to the spool'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The file on the `executable` line could not be read or sent to the schedd. "Can't access ... Permission denied" means
  that a folder above it is closed to you, not the file itself. Old versions, and `copy_to_spool = true` (retired in
  25.8), copy the program into the spool at submit time, so there an unreadable file or a full spool disk gives the
  messages about a "transfer".
fix:
  - >-
    Unless the message names a file in the spool, run `namei -l {path}`, and check that you can enter each folder and
    read the file. Correct the path or the permission.
  - >-
    If it is fine, remove `copy_to_spool = true`, and ask the admin to check free space in `condor_config_val SPOOL`.
  - 'If the message was only a WARNING, the job was queued as it is: remove it.'
  - >-
    Submit again. It worked if a cluster number is printed.
signatures:
  - 'Can''t access executable file run.sh: Permission denied'
  - 'ERROR: failed to transfer executable file /home/ada/run.sh'
  - 'ERROR: Request to transfer executable /home/ada/run.sh failed'
  - 'ERROR: Permission to transfer executable /home/ada/run.sh denied'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_8_17, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V6_8_4, submit.C'
    url: https://github.com/htcondor/htcondor/blob/V6_8_4/src/condor_submit.V6/submit.C
  - title: 'HTCondor v25.13.2, v25-version.hist'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/version-history/v25-version.hist
