id: ssl-ca-not-trusted
title: The certificate of the other side is from a CA that is not trusted here
area: security
kind: cause
actor: either
basis: reproduced
cause: >-
  The certificate is self-signed, or its issuer is not among the CAs that this side trusts. Usually
  `AUTH_SSL_CLIENT_CAFILE` or `AUTH_SSL_CLIENT_CADIR` does not point at the grid or pool CA, the server omits an
  intermediate certificate, or its certificate changed since it was recorded in `known_hosts`. If `Skipping validation
  error` follows, it was accepted and nothing is wrong.
fix:
  - >-
    Install the issuing CA on the client and point to it. For grid CAs: `AUTH_SSL_CLIENT_CADIR =
    /etc/grid-security/certificates`. For client certificates the server uses `AUTH_SSL_SERVER_CADIR`.
  - >-
    Or confirm the server's fingerprint with the admin, delete its lines from `~/.condor/known_hosts`, and accept it
    when the tool asks, which it does only at a terminal. Root uses the file in `SEC_SYSTEM_KNOWN_HOSTS`, and daemons
    never ask.
  - >-
    For `Error loading CA file`, test the file with `openssl x509 -noout -subject -in <CA file>`, and correct it or its
    path.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows SSL or SCITOKENS as the method.
signatures:
  - 'err 20:unable to get local issuer certificate'
  - |-
    Error with certificate at depth: 0
    unable to get local issuer certificate
  - |-
    Error with certificate at depth: 0
    self-signed certificate
  - 'err 19:self-signed certificate in certificate chain'
  - 'Would you like to trust this server for current and future communications?'
  - 'SSL Auth: Error loading CA file ... and/or directory'
explains:
  - ssl-authentication-failed
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor v25.13.2, ca_utils.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/ca_utils.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
