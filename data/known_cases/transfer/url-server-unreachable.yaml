id: url-server-unreachable
title: 'The execute node could not connect to the URL''s server'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The connection to the server in a transfer URL, or to the node's HTTP proxy, was refused or timed out. The server is
  down or not running on that port, a firewall blocks it, or the node has no outbound network. The plugin retries for
  several minutes before it gives up.
fix:
  - >-
    Try `curl -fIL {url}` on the access point. If it cannot connect, have the server started, or correct the host and
    port and resubmit.
  - >-
    If it connects, ask the node's admin about outbound access and `http_proxy`, or download the file, list it in
    `transfer_input_files` and resubmit.
  - >-
    If you did not resubmit, run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Failed to connect to data.example.org port 443'
  - 'files failure at ... using protocol ... Details: Failed to connect to data.example.org port 443'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Couldn''t connect to server'
  - 'files failure at ... using protocol ... Details: Couldn''t connect to server'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Connection timed out after 60000 milliseconds'
  - 'files failure at ... using protocol ... Details: Connection timed out after 60000 milliseconds'
relayed_signatures:
  - 'Failed to connect to data.example.org port 443 after 12 ms: Couldn''t connect to server'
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
  - title: 'curl 7.88.1, connect.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/connect.c
  - title: 'curl 7.88.1, multi.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/multi.c
  - title: 'curl 7.88.1, strerror.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/strerror.c
