id: ssl-host-key-unreadable
title: The daemon cannot load its SSL host certificate or private key
area: security
kind: cause
actor: admin
basis: reproduced
cause: >-
  The server cannot offer SSL or SciTokens authentication, usually because the file in `AUTH_SSL_SERVER_CERTFILE` or
  `AUTH_SSL_SERVER_KEYFILE` is missing, unreadable or not in PEM form, or the key does not belong to the certificate.
  `Error initializing server security context` also follows a bad CA file or cipher list. A client logs the other lines
  about its own certificate, even the one that says `server`.
fix:
  - >-
    Run `condor_config_val AUTH_SSL_SERVER_CERTFILE AUTH_SSL_SERVER_KEYFILE` (`condor_ce_config_val` on a CE). If they
    are lists, as by default, at least one pair must exist, and every pair that exists must load.
  - >-
    Point them at the real pair, such as `/etc/grid-security/hostcert.pem` and `hostkey.pem`. The key must have no
    passphrase, and should belong to root with mode 600.
  - >-
    If the line before names the CA file or the ciphers, correct `AUTH_SSL_SERVER_CAFILE` or the cipher list instead. On
    a client, check `AUTH_SSL_CLIENT_CERTFILE` and `AUTH_SSL_CLIENT_KEYFILE`.
  - >-
    Run `condor_reconfig` (`condor_ce_reconfig` on a CE). It worked if `condor_ping -verbose -name <schedd> -pool
    <collector> WRITE` from a client shows SSL or SCITOKENS as the method.
signatures:
  - 'SSL Auth: Error loading private key from file'
  - 'SSL Auth: Error loading certificate from file'
  - 'SSL Auth: Error initializing server security context'
  - 'SSL Auth: Please specify path to server certificate and key'
explains:
  - ssl-authentication-failed
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor V8_8_17, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
