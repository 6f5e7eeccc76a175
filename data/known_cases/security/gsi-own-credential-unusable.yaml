id: gsi-own-credential-unusable
title: GSI cannot load this side's own proxy or host certificate
area: security
kind: cause
actor: either
basis: inferred
versions: '9.x and earlier'
cause: >-
  This process could not load its X.509 credential. For a user, the proxy is missing or expired, or `X509_USER_PROXY`
  points elsewhere; for a daemon, the host certificate or key is missing, expired, unreadable or another account's. A
  missing CA directory does the same. In a pool that does not use GSI the message is routine, and another method's
  failure is the real one.
fix:
  - >-
    User: run `voms-proxy-init` or `grid-proxy-init`.
  - >-
    Daemon: the admin checks `hostcert.pem` and `hostkey.pem` in `/etc/grid-security`, or the files that
    `condor_config_val -dump GSI_DAEMON` shows. They must belong to the account that starts HTCondor, the key with mode
    600.
  - >-
    Check that `/etc/grid-security/certificates`, or `X509_CERT_DIR` if set, exists.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows GSI and `Authorized: TRUE`.
signatures:
  - 'authenticate_self_gss: acquiring self credentials failed'
  - 'GSI:5003:Failed to authenticate. Globus is reporting error'
  - 'There is probably a problem with your credentials. (Did you run grid-proxy-init?)'
  - 'This indicates that you do not have a valid user proxy'
relayed_signatures:
  - 'globus_sysconfig: File is not owned by current user'
explains:
  - authentication-failed
  - fs-authentication-not-local
sources:
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
  - title: GlideinWMS factory troubleshooting
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
