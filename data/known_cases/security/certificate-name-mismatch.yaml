id: certificate-name-mismatch
title: The server's certificate is not for the host name that the client used
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  The client checks that the name it connected to is in the server's certificate, and it is not. Usually the server is
  reached by an alias or bare address, advertises an internal name, or (with GSI) has missing or wrong reverse DNS. The
  `subjectAltName` line alone is not yet a failure: the client then tries the common name.
fix:
  - >-
    List the certificate's names with `openssl x509 -noout -text -in <certificate file>`, and compare them with the name
    in the message.
  - >-
    Connect by a listed name, and have the server advertise it with `HOST_ALIAS` or `NETWORK_HOSTNAME`. Otherwise
    reissue the certificate with the missing name, or correct DNS.
  - >-
    Run `condor_reconfig` on the server for a new certificate. A new advertised name needs a restart, which evicts an
    execute node's running jobs. It worked if the client that failed now connects without the message.
signatures:
  - 'Certificate subjectAltName does not match hostname cm.example.org'
  - 'Certificate common name (CN), ..., does not match host cm.example.org'
  - 'the host name in the certificate does not match any DNS name associated with the host'
  - 'GSI:5008:We are trying to connect to a daemon with certificate DN'
  - 'Failed to look up server host address for GSI connection to server with IP'
explains:
  - ssl-authentication-failed
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
