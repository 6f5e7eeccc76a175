id: url-transfer-stalled
title: 'A URL transfer stalled or was cut off'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The transfer moved nothing in its first 30 seconds, made too little progress or ended early. Usually the web server or
  the site's HTTP proxy (Squid) is overloaded, often because many jobs fetch a large file at once, or the node's network
  is slow or silently drops outbound connections.
fix:
  - >-
    For a download, try `curl -fL -o /dev/null {url}`. If that fails too, check the URL's scheme and port, then tell the
    server's owner. If only the nodes fail, tell the site's admin.
  - >-
    Submit with `max_materialize = <number of jobs>` to start fewer at a time.
  - >-
    Run `condor_release {job}`, or resubmit if you changed the URL. It worked if the job is not held again.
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
