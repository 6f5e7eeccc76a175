id: output-remap-cycle
title: 'The output remaps lead back to themselves, or nest too deeply'
area: transfer
kind: cause
actor: submitter
basis: inferred
cause: >-
  HTCondor applies `transfer_output_remaps` again to the result of a remap, and to each folder above it, and gives up at
  a fixed depth (`MAX_REMAP_RECURSIONS`). Either a target, or a folder above it, leads back to the source, as in `out =
  out/run1`, or the target path has very many folders.
fix:
  - >-
    Read `condor_q {job} -af TransferOutputRemaps Out Err`, and change any target that is itself remapped or lies in a
    folder that is.
  - >-
    If the message lists ever shorter folders of one path, write to a shallower path, or ask the admin to raise
    `MAX_REMAP_RECURSIONS`.
  - >-
    Resubmit. It worked if the output arrives.
signatures:
  - 'remaps resulted in a cycle:'
explains:
  - output-transfer-failed
  - transfer-failed
  - job-held
  - shadow-exception
  - job-evicted
  - job-requeued
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, filename_tools_cpp.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/filename_tools_cpp.cpp
