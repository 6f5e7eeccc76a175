id: url-transfers-disabled
title: 'URL transfers or job-supplied plugins are disabled'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The job needs a transfer plugin, and `ENABLE_URL_TRANSFERS` is false on the node, or
  `STARTER_DISABLE_USER_SUPPLIED_TRANSFER_PLUGINS` bars the plugin named in `transfer_plugins`. "Disabled by the
  sysadmin" comes from the sending side, so for input it is the access point's `ENABLE_URL_TRANSFERS`.
fix:
  - >-
    Download the file to the access point and list it in place of the URL; let output return there too. Remove any
    `transfer_plugins`, and resubmit. If only your own plugin is barred, URLs that the node's plugins handle can stay.
  - >-
    Or ask that machine's admin to change the setting.
  - >-
    It worked if the job's files are transferred.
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
