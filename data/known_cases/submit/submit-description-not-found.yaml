id: submit-description-not-found
title: 'condor_submit cannot open the submit file'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The submit file ("command file") does not exist or cannot be read. Usually the name has a typo or you are in another
  directory. A workflow tool may have deleted its temporary file, or written it on another host or container.
fix:
  - 'Check with `ls -l` that you can read it. Correct the name or the permissions, or change to its directory.'
  - >-
    If the name is a stray word of your command, quote the value that it belongs to. If you gave `-i` and no file, the
    admin must correct `INTERACTIVE_SUBMIT_FILE`.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Failed to open command file (job.sub) (No such file or directory)'
  - 'ERROR: Failed to open command file'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_submit.V6/submit.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
