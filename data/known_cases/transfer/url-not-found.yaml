id: url-not-found
title: 'The web server has no file at the URL (HTTP 404)'
area: transfer
kind: cause
actor: submitter
basis: reproduced
cause: >-
  The server answered 404 Not Found for a URL that the job transfers. The URL has a typo or a wrongly expanded macro, or
  the file was moved, deleted or not yet published. On an upload, the destination folder is usually missing.
fix:
  - >-
    Check a download with `curl -fIL {url}`, adding any `?` part. If only a logged-in browser gets it, the job needs a
    token or a public link.
  - >-
    Put the file there (for an upload, create the folder) and run `condor_release {job}`, or correct the URL in the
    submit file and resubmit.
  - >-
    It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: The requested URL returned error: 404'
  - 'files failure at ... using protocol ... Details: The requested URL returned error: 404'
  - 'The requested URL returned error: 404 ( URL file = https://data.example.org/set/a.tar.gz'
relayed_signatures:
  - 'The requested URL returned error: 404'
  - 'The requested URL returned error: 404 Not Found'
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
