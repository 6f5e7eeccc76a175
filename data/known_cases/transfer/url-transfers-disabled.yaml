id: url-transfers-disabled
title: 'The execute node does not allow URL transfers or job-supplied plugins'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The job needs a transfer plugin, and the node's configuration forbids it: `ENABLE_URL_TRANSFERS` is false, or
  `STARTER_DISABLE_USER_SUPPLIED_TRANSFER_PLUGINS` bars the plugin named in `transfer_plugins`. "Disabled by the
  sysadmin" comes from the sending side, so for input it is the access point's `ENABLE_URL_TRANSFERS`.
fix:
  - >-
    Download the file to the access point and list it in `transfer_input_files`, or use a scheme that the node's own
    plugins handle, and resubmit.
  - >-
    Or ask the admin whether the setting can be changed on that node, or on the access point.
  - >-
    It worked if the job's files are transferred and the message does not come back.
signatures:
  - 'URL transfers are disabled by configuration. Cannot transfer'
  - 'URL transfers were disabled by the sysadmin, but this transfer requires URL transfers'
  - 'user-supplied plugin ... not allowed'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
