id: ssl-certificate-expired
title: A host or CA certificate has expired
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The SSL handshake failed because a certificate in the chain is past its end date. Depth 0 is the other side's own
  certificate, which in a server's log is the client's; a greater depth is a CA. A wrong clock has the same effect.
fix:
  - >-
    Check the date with `openssl x509 -noout -subject -enddate -in <certificate file>`, on the file named by
    `AUTH_SSL_SERVER_CERTFILE` on the server, or on the client's certificate or proxy.
  - >-
    Renew the host certificate (or the client's), or update the CA package, and run `condor_reconfig`
    (`condor_ce_reconfig` on a CE).
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows SSL or SCITOKENS as the method.
signatures:
  - 'err 10:certificate has expired'
  - |-
    Error with certificate at depth: 0
    certificate has expired
explains:
  - ssl-authentication-failed
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
