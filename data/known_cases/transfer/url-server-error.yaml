id: url-server-error
title: 'The web server or proxy failed or was overloaded (HTTP 5xx or 429)'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The server behind a transfer URL, or the site's HTTP proxy (Squid), answered with a server error or asked for fewer
  requests. Usually it is down or overloaded, often by many jobs fetching at once. Squid also answers 503 for a mistyped
  host name.
fix:
  - >-
    Try `curl -fIL {url}`. If it fails, check the host name, then wait or tell the server's owner. If it works and the
    message names an `http_proxy`, tell the site's admin.
  - >-
    Submit with `max_materialize = <number of jobs>` to start fewer at a time.
  - >-
    Run `condor_release {job}`, or resubmit if you changed the URL. It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: The requested URL returned error: 503'
  - 'files failure at ... using protocol ... Details: The requested URL returned error: 503'
  - 'using protocol ... Details: The requested URL returned error: 500'
  - 'using protocol ... Details: The requested URL returned error: 502'
  - 'using protocol ... Details: The requested URL returned error: 504'
  - 'using protocol ... Details: The requested URL returned error: 429'
relayed_signatures:
  - 'The requested URL returned error: 500'
  - 'The requested URL returned error: 502'
  - 'The requested URL returned error: 503'
  - 'The requested URL returned error: 504'
  - 'The requested URL returned error: 429'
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
  - title: 'Squid, peer_select.cc'
    url: https://github.com/squid-cache/squid/blob/7c20a8a787d1ef399c56515a847610c0f8d12147/src/peer_select.cc
