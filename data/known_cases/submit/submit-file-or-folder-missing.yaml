id: submit-file-or-folder-missing
title: 'An input file or output folder named in the submit file does not exist'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  With `flags 00`, an input file (`input` or `transfer_input_files`) does not exist at that path. With other flags, such
  as `01101`, the directory for an output (`output`, `error` or `transfer_output_remaps`) does not exist. Relative paths
  start at `initialdir`, or else where you submit.
fix:
  - 'If the path holds `~` or `$HOME`, write `$ENV(HOME)` instead: neither is expanded.'
  - >-
    For an input, run `ls -l {path}`, then correct the name or create the file. Separate `transfer_input_files` with
    commas, without quotes or wildcards.
  - 'For an output whose path is right, create its directory: `mkdir -p {dir}`.'
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'ERROR: Can''t open "/home/ada/run/in.dat" with flags 00 (No such file or directory)'
  - 'Can''t open "/home/ada/run/out/job.out" with flags 01101 (No such file or directory)'
explains:
  - submit-failed
  - dag-node-submit-failed
  - submit-file-not-accessible
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_8_17, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/submit_utils.cpp
  - title: 'HTCondor V8_4_12, submit.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_4_12/src/condor_submit.V6/submit.cpp
