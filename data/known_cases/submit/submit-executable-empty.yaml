id: submit-executable-empty
title: 'The executable is an empty file'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The file on the `executable` line has zero length. A build or copy failed, the disk quota ran out while it was
  written, or a workflow tool submitted its script before flushing it to disk.
fix:
  - 'Check with `ls -l {path}` and `quota -s`, then rebuild or copy the file again. A program that writes the script must close it before submitting.'
  - 'Make sure that `output`, `error` and `log` do not name the executable.'
  - 'If the message was only a WARNING, the job was queued as it is: remove it.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'Executable file /home/ada/run.sh has zero length'
  - 'Executable file ... has zero length'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
