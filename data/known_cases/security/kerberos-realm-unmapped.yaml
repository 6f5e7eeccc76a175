id: kerberos-realm-unmapped
title: The Kerberos principal cannot be mapped to a user
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  The ticket was accepted, but its realm could not be turned into a domain. When `KERBEROS_MAP_FILE` is set, every realm must have
  a well-formed line in that file.
fix:
  - >-
    Open the file named by `condor_config_val KERBEROS_MAP_FILE` on the server, and give each realm a line `<REALM> =
    <domain>`.
  - >-
    Restart HTCondor on the server, since a daemon reads that file only once. On an execute node a restart evicts
    running jobs; those of an access point reconnect if it is back within their lease. It worked if
    `_condor_SEC_CLIENT_AUTHENTICATION_METHODS=KERBEROS condor_ping -verbose -name <schedd> -pool <collector> WRITE` on
    the client shows its name under `Remote Mapping`.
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
