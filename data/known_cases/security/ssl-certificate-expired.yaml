id: ssl-certificate-expired
title: An SSL certificate has expired
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  A certificate in the other side's chain is past its end date, or this machine's clock is wrong. Depth 0 is that side's
  own certificate, which in a server's log is the client's; a greater depth is one that signed it.
fix:
  - >-
    The `subject` line above the error names the certificate. Check its date with `openssl x509 -noout -subject -enddate
    -in <certificate file>`; a server's is in `AUTH_SSL_SERVER_CERTFILE`.
  - >-
    Renew the host certificate (or the client's certificate or proxy). For a CA, update the CA package and any copy in
    the certificate file. Run `condor_reconfig` (`condor_ce_reconfig` on a CE).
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
