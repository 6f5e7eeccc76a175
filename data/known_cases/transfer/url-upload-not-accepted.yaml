id: url-upload-not-accepted
title: 'The web server does not accept uploads at the URL (HTTP 405 or 501)'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  An `http://` or `https://` address in `output_destination` or `transfer_output_remaps` is written with an HTTP PUT,
  and the server does not allow that method there. It is an ordinary read-only web server, or the URL names a folder
  instead of a file. For an input file, the server refused a plain GET instead: use a direct download link.
fix:
  - >-
    Check that the URL names a file, and ask the server's owner whether it takes PUT there. `curl -i -X OPTIONS {url}`
    may list the methods that it allows.
  - >-
    Use storage that accepts uploads (WebDAV, S3 or OSDF), or drop the URL so that the file returns to the access point.
  - >-
    Resubmit. It worked if the file appears at the destination.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: The requested URL returned error: 405'
  - 'files failure at ... using protocol ... Details: The requested URL returned error: 405'
relayed_signatures:
  - 'The requested URL returned error: 405'
  - 'The requested URL returned error: 501'
explains:
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'HTCondor v25.13.2, file_transfer.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/file_transfer.cpp
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'HTCondor v25.13.2, multifile_curl_plugin.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
  - title: 'curl 7.88.1, http.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/http.c
