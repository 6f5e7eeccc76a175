id: authentication-clock-skew
title: A credential is rejected because the clocks disagree
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  Kerberos tickets and certificates carry times, and one machine's clock is far enough off for a good credential to look
  invalid. Usually time synchronisation has stopped. A certificate that is not yet valid may also have been issued with
  a future date.
fix:
  - 'Compare `date -u` on the client, the server and the KDC or the certificate''s issuer.'
  - 'Start time synchronisation on the one that is wrong.'
  - 'Get a fresh ticket, proxy or certificate and repeat the command. It worked if the message stops.'
signatures:
  - 'Kerberos server authentication error:Clock skew too great'
  - 'AUTH_ERROR: Clock skew too great'
  - 'err 9:certificate is not yet valid'
relayed_signatures:
  - 'KERBEROS: Clock skew too great'
explains:
  - no-usable-authentication-method
  - ssl-authentication-failed
sources:
  - title: HTCondor v25.13.2, condor_auth_kerberos.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_kerberos.cpp
  - title: HTCondor v25.13.2, condor_auth_ssl.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_ssl.cpp
  - title: HTCondor-CE manual, Common Issues
    url: https://github.com/htcondor/htcondor-ce/blob/30f0bed21c/docs/v25/troubleshooting/common-issues.md
  - title: 'MIT Kerberos, krb5_err.et'
    url: https://github.com/krb5/krb5/blob/473b51b640/src/lib/krb5/error_tables/krb5_err.et
