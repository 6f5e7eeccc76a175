id: url-access-denied
title: 'The web server refused the download or upload (HTTP 401 or 403)'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The server, or the site's HTTP proxy, refused a URL that the job transfers. Usually no token was sent, or it has
  expired or lacks permission for that path. A signed URL may have expired while the job waited, or a file in your own
  web folder is not world-readable.
fix:
  - >-
    If you signed the URL yourself, sign one that outlasts the wait in the queue, and resubmit.
  - >-
    For a file meant to be public, try `curl -fIL {url}`. If that fails, make it and its folders readable by the web
    server; if it works, ask the admin whether the node or its proxy is blocked.
  - >-
    If the server wants a token, set `use_oauth_services = <service>`, write the URL as `<service>+https://...` and
    resubmit. If it refuses your token, ask its owner for access. For S3, check the keys and `aws_region`.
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
