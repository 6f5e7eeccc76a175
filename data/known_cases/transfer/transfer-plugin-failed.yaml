id: transfer-plugin-failed
title: 'A file transfer plugin could not fetch or store a URL'
area: transfer
kind: cause
actor: submitter
basis: reproduced
general: true
cause: >-
  A URL in `transfer_input_files`, `transfer_output_remaps` or `output_destination` is handled by a plugin on the
  execute node, and the plugin failed for a reason that is missing here or not in the catalogue. Usually the URL is
  wrong or the file does not exist, access is refused, or the server cannot be reached from the node.
fix:
  - >-
    Read the plugin's own words in the hold reason; `condor-kb why {job}` fetches the whole of it.
  - >-
    Check the URL and your access to it; try a public HTTP input with `curl -fIL {url}`. If either is wrong, correct it
    and resubmit.
  - >-
    Otherwise run `condor_release {job}`; should the same nodes fail again, tell their admin. It worked if the job is
    not held again.
signatures:
  - 'FILETRANSFER:1:non-zero exit (...) from /usr/libexec/condor/curl_plugin'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error'
  - 'Transfer input files failure at ... using protocol ... Details'
  - 'Transfer output files failure at ... using protocol ... Details'
  - 'FILETRANSFER: Multiple file download failed'
  - 'FILETRANSFER: Multiple file transfer failed'
  - 'InvokeMultiUploadPlugin() failed'
explains:
  - input-transfer-failed
  - output-transfer-failed
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor V8_8_17, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
