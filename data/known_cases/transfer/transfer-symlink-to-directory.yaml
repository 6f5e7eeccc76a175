id: transfer-symlink-to-directory
title: 'A symbolic link to a folder cannot be transferred'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  File transfer refuses a symlink that points to a directory. It is named in `transfer_input_files` or
  `transfer_output_files`, or lies inside a folder that is; Python virtual environments (`lib64`) and conda environments
  usually hold one.
fix:
  - >-
    The message names one link. Find others with `find . -type l -xtype d` in the folder being sent.
  - >-
    List the real directory instead. Or pack the folder with `tar czf`, including what the links point to, and unpack it
    in the job. For output, have the job delete or pack the link.
  - >-
    Resubmit. It worked if the job is not held again.
signatures:
  - 'Transfer of symlinks to directories is not supported.'
  - 'reading from /home/ada/run/data.csv: (errno ...) ... Transfer of symlinks to directories is not supported.'
  - 'DoUpload: attempting to transfer symlink /home/ada/run/data.csv which points to a directory. This is not supported.'
explains:
  - input-transfer-failed
  - stdout-file-missing
  - output-transfer-failed
  - transfer-directory-as-file
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
