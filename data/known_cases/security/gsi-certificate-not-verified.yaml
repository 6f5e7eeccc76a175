id: gsi-certificate-not-verified
title: The GSI handshake failed, usually because CA files or CRLs are missing or stale
area: security
kind: cause
actor: admin
basis: inferred
versions: '9.x and earlier'
cause: >-
  Usually one side could not verify the other's certificate chain: the CA or its signing policy is missing from
  `/etc/grid-security/certificates`, a revocation list (CRL) has expired, or the certificate itself has. `Failed to get
  authorization` and `Globus is reporting error` also follow a dropped connection.
fix:
  - >-
    On both machines update the CA package, run `fetch-crl`, and check `GSI_DAEMON_TRUSTED_CA_DIR` or `X509_CERT_DIR`.
  - >-
    Test each side's certificate (not a proxy) on the other side with `openssl verify -CApath
    /etc/grid-security/certificates <certificate file>`. If both are good, look in the other side's log for a timeout or
    restart, or in old releases a DN that its grid-mapfile lacks.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows GSI and `Authorized: TRUE`.
signatures:
  - 'unable to find the issuer certificate for your credential'
  - 'This indicates that it was unable to verify the server''s credential'
  - 'because a signing policy file was not found or could not be read'
  - 'GSI:5004:Failed to authenticate. Globus is reporting error'
  - 'Failed to get authorization from server. Either the server does not trust your certificate'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
