id: submit-transfer-settings-conflict
title: 'The file transfer commands in the submit file are invalid or contradict each other'
area: submit
kind: cause
actor: submitter
basis: reproduced
cause: >-
  `should_transfer_files` and `when_to_transfer_output` have a value that is not allowed, or do not fit the other
  commands. Typically files are listed for transfer while transfer is set to NO, ON_EXIT_OR_EVICT is combined with
  IF_NEEDED, or a value has quotes or a trailing comment.
fix:
  - 'To transfer files, write `should_transfer_files = YES` and `when_to_transfer_output = ON_EXIT`.'
  - >-
    To rely on a shared file system, keep `should_transfer_files = NO` and delete `when_to_transfer_output`,
    `transfer_input_files`, `transfer_output_files` and `transfer_executable = true`. A `container_image` file counts as
    an input file, so with one add `transfer_container = false`.
  - 'Submit again. It worked if a cluster number is printed.'
signatures:
  - 'you specified files you want Condor to transfer via'
  - 'but you disabled should_transfer_files'
  - 'Please remove this contradiction from your submit file and try again.'
  - 'Please either specify YES, NO, or IF_NEEDED and try again.'
  - 'Please either specify ON_EXIT, or ON_EXIT_OR_EVICT and try again.'
  - '"when_to_transfer_output = ON_EXIT_OR_EVICT" and "should_transfer_files = IF_NEEDED" are incompatible.'
  - 'You explicitly requested that the executable be transfered, but for this to work'
explains:
  - submit-failed
  - dag-node-submit-failed
sources:
  - title: 'HTCondor v25.13.2, submit_utils.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/submit_utils.cpp
