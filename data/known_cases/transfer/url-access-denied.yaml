id: url-access-denied
title: 'The web server refused the download or upload (HTTP 401 or 403)'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The server answered 401 Unauthorized or 403 Forbidden for a URL that the job transfers. No token or credential was
  sent, or it has expired or lacks read or write permission for that path. A signed URL may have expired while the job
  waited, and a file served from your own web folder may not be world-readable.
fix:
  - >-
    If you signed the URL yourself, sign a new one that outlasts the wait in the queue, and resubmit: a release would use
    the old one.
  - >-
    Otherwise try `curl -fIL {url}` without logging in. For a file meant to be public, make it and its folders readable by the web
    server.
  - >-
    If the server wants a token, request one with `use_oauth_services = <service>`, write the URL as
    `<service>+https://...` and resubmit. An upload needs write access; for S3, check the keys and `aws_region`.
  - >-
    If you did not resubmit, run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: The requested URL returned error: 403'
  - 'files failure at ... using protocol ... Details: The requested URL returned error: 403'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: The requested URL returned error: 401'
  - 'files failure at ... using protocol ... Details: The requested URL returned error: 401'
  - 'The requested URL returned error: 403 ( URL file = https://data.example.org/set/a.tar.gz'
relayed_signatures:
  - 'The requested URL returned error: 403'
  - 'The requested URL returned error: 401'
  - 'The requested URL returned error: 403 Forbidden'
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
