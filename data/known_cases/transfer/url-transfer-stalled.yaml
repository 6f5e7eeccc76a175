id: url-transfer-stalled
title: 'A URL transfer stalled or was cut off'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The download or upload moved nothing in its first 30 seconds, made too little progress or ended early, and the plugin
  gave up. The web server or the site's HTTP proxy (Squid) is overloaded or faulty, often because many jobs fetch a
  large file at once, or the node's network is slow or silently drops outbound connections.
fix:
  - >-
    For a download, time it yourself with `curl -fL -o /dev/null {url}`. If that works and the same nodes or
    `http_proxy` keep failing, tell the site's admin.
  - >-
    Start fewer jobs at a time (`max_materialize = <number of jobs>`), or serve large files from storage meant for them.
  - >-
    Once the server or proxy has recovered, run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'Aborted due to lack of progress'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Aborted due to lack of progress'
  - 'using protocol ... Details: Aborted due to lack of progress'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: transfer closed with 1024 bytes remaining to read'
  - 'files failure at ... using protocol ... Details: transfer closed with 1024 bytes remaining to read'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Empty reply from server'
  - 'files failure at ... using protocol ... Details: Empty reply from server'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Recv failure'
  - 'files failure at ... using protocol ... Details: Recv failure'
  - 'files failure at ... using protocol ... Details: end of response with 1024 bytes missing'
relayed_signatures:
  - 'transfer closed with 1024 bytes remaining to read'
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
  - title: 'HTCondor V9_0_17, multifile_curl_plugin.cpp'
    url: https://github.com/htcondor/htcondor/blob/V9_0_17/src/condor_filetransfer_plugins/multifile_curl_plugin.cpp
  - title: 'curl 7.88.1, transfer.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/transfer.c
  - title: 'curl 7.88.1, http.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/http.c
  - title: 'curl 7.88.1, cf-socket.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/cf-socket.c
  - title: 'curl 8.17.0, sendf.c'
    url: https://github.com/curl/curl/blob/curl-8_17_0/lib/sendf.c
