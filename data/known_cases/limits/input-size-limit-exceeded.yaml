id: input-size-limit-exceeded
title: 'The job''s input is larger than the transfer size limit'
area: limits
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The input files add up to more than `max_transfer_input_mb`, or the site's `MAX_TRANSFER_INPUT_MB` (hold code 32).
  Often `transfer_input_files` names a whole folder that holds more than intended. Files fetched by URL do not count. By
  default there is no limit.
details:
  - >-
    Its input is {job.TransferInputSizeMB} MB.
fix:
  - >-
    See the limit with `condor_q {job} -af MaxTransferInputMB` or `condor_config_val MAX_TRANSFER_INPUT_MB`, and the
    size with `du -shc` on the inputs.
  - >-
    Send less, or fetch large files by URL from the site's bulk storage. Where the site permits it, raise
    `max_transfer_input_mb`.
  - >-
    Resubmit. It worked if the job log shows "Job executing".
signatures:
  - 'TransferInputSizeMB (2000) is greater than MAX_TRANSFER_INPUT_MB (1024) at submit time'
  - 'max total upload bytes exceeded (max=1024 MB, this file=2000 MB)'
  - 'sending file /home/ada/run/data.csv: max total upload bytes exceeded'
  - 'Code 32 Subcode 0'
explains:
  - input-transfer-failed
  - stdout-file-missing
  - transfer-connection-dropped
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, qmgmt.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_schedd.V6/qmgmt.cpp
  - title: 'HTCondor v25.13.2, hold-table.rst'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/codes-other-values/hold-table.rst
  - title: 'HTCondor v25.13.2, condor_attributes.h'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_includes/condor_attributes.h
