id: transfer-plugin-timed-out
title: 'A file transfer plugin ran too long and was killed'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The plugin had not finished after `MAX_FILE_TRANSFER_PLUGIN_LIFETIME` seconds (20 hours by default), so the starter
  killed it. The server or the node's network was very slow or hung, or the data is too large for the site's limit.
fix:
  - >-
    If the job is held, run `condor_release {job}` to try again.
  - >-
    If it recurs, split the data or use a nearer server. The node's admin can raise `MAX_FILE_TRANSFER_PLUGIN_LIFETIME`.
  - >-
    It worked if the job is not held again.
signatures:
  - 'File transfer plugin /usr/libexec/condor/curl_plugin timed out after 72000 seconds.'
  - 'File transfer plugin ... timed out after 72000 seconds'
  - 'Code 13 Subcode 62'
  - 'Code 12 Subcode 62'
  - 'file transfer plugin /usr/libexec/condor/curl_plugin exited (exit code 62), no valid classads in output file'
  - 'file transfer plugin /usr/libexec/condor/curl_plugin exited with code 62, unable to open output file'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
  - transfer-plugin-no-result
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, param_info.in'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/param_info.in
