id: kerberos-realm-unmapped
title: A Kerberos realm is missing from the map file, or a line there is malformed
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  With a `KERBEROS_MAP_FILE`, Kerberos authentication fails for any realm that has no line in it. `bad map` only says
  that one line was skipped, which is harmless if it is blank or a comment.
fix:
  - >-
    On the machine that logged it, open the file named by `condor_config_val KERBEROS_MAP_FILE`, and give each realm a
    line `<REALM> = <domain>`.
  - >-
    Restart HTCondor there, since a daemon reads that file only once. On an execute node that evicts running jobs; those
    of an access point reconnect if it is back within their lease. It worked if
    `_condor_SEC_CLIENT_AUTHENTICATION_METHODS=KERBEROS condor_ping -verbose -name <schedd> -pool <collector> WRITE`
    shows the client's name under `Remote Mapping`.
signatures:
  - 'Unable to map Kerberos name'
  - 'KERBEROS: bad map (/etc/condor/krb.map), no domain after ''='''
  - 'KERBEROS: bad map (/etc/condor/krb.map), missing ''='' separator'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor v25.13.2, condor_auth_kerberos.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_kerberos.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
