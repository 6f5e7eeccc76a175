id: url-certificate-rejected
title: 'The execute node does not trust the web server''s certificate'
area: transfer
kind: cause
actor: either
basis: reproduced
cause: >-
  The TLS certificate of an `https://` server in a transfer URL failed verification. It has expired, is self-signed,
  lacks its intermediate certificate or names another host; or the node's CA bundle is out of date or lacks the grid CA
  that signed it.
fix:
  - >-
    Run `curl -vI {url}` elsewhere. If the certificate has expired or its chain is incomplete, tell the server's owner.
    If it names another host, resubmit with that name.
  - >-
    Otherwise ask the node's admin to update the CA certificates and check the clock. The plugin also reads the folder
    named in `X509_CERT_DIR`.
  - >-
    If you did not resubmit, run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: SSL certificate problem'
  - 'files failure at ... using protocol ... Details: SSL certificate problem'
  - 'non-zero exit (...) from /usr/libexec/condor/curl_plugin. Error: SSL: no alternative certificate subject name matches target host name'
  - 'files failure at ... using protocol ... Details: SSL: no alternative certificate subject name matches target host name'
  - 'files failure at ... using protocol ... Details: SSL certificate OpenSSL verify result'
  - 'SSL certificate OpenSSL verify result: ... ( URL file = https://data.example.org/set/a.tar.gz'
relayed_signatures:
  - 'SSL certificate problem: ... ( URL file = https://data.example.org/set/a.tar.gz'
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
  - title: 'curl 7.88.1, openssl.c'
    url: https://github.com/curl/curl/blob/curl-7_88_1/lib/vtls/openssl.c
  - title: 'curl 8.17.0, openssl.c'
    url: https://github.com/curl/curl/blob/curl-8_17_0/lib/vtls/openssl.c
