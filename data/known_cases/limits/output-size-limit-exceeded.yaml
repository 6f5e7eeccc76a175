id: output-size-limit-exceeded
title: 'The job''s output is larger than the transfer size limit'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The output files add up to more than `max_transfer_output_mb`, or the site's `MAX_TRANSFER_OUTPUT_MB` (hold code 33),
  so only part of them came back. Without `transfer_output_files`, every new file at the top of the scratch folder is
  sent, temporary ones included. Standard output and error count; uploads by URL do not.
fix:
  - >-
    List only the results in `transfer_output_files`, compress them, and print less.
  - >-
    Send large results straight to storage, with a URL in `transfer_output_remaps` or `output_destination`. Where the
    site permits it, raise `max_transfer_output_mb`.
  - >-
    Resubmit, with a `request_disk` that covers the output. It worked if the job leaves the queue and its files are
    complete.
signatures:
  - 'max total download bytes exceeded (max=2048 MB, this file=3000 MB)'
  - 'max total download bytes exceeded (max=2048 MB)'
  - 'sending file /var/lib/condor/execute/dir_4242/result.dat: max total download bytes exceeded'
  - 'Code 33 Subcode 0'
explains:
  - output-transfer-failed
  - transfer-connection-dropped
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, htcondor-jdl.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/man-pages/htcondor-jdl.rst
