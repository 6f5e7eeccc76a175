id: url-host-unresolvable
title: 'The execute node could not resolve the URL''s host name'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The DNS look-up of the server in a transfer URL, or of the node's HTTP proxy, failed on the execute node. The host
  name has a typo or is known only inside another network, or that node's DNS is broken or it has no outside access.
fix:
  - >-
    Try `curl -fIL {url}` on the access point. If the name fails there too, correct the URL and resubmit.
  - >-
    If it works, see whether the holds come from a few nodes (`condor_q -hold -af LastRemoteHost`), and ask their admin
    to check DNS and `http_proxy`.
  - >-
    If you did not resubmit, run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: Could not resolve host'
  - 'files failure at ... using protocol ... Details: Could not resolve host'
  - 'using protocol ... Details: Couldn''t resolve proxy'
relayed_signatures:
  - 'Could not resolve host: data.example.org ( URL file = https://data.example.org/set/a.tar.gz'
  - 'Couldn''t resolve host name ( URL file = https://data.example.org/set/a.tar.gz'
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
  - title: 'curl 7.88.1, hostip.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/hostip.c
  - title: 'curl 7.88.1, strerror.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/strerror.c
