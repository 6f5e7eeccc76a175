id: kerberos-keytab-unusable
title: A daemon's Kerberos keytab or service principal is missing or wrong
area: security
kind: cause
actor: admin
basis: inferred
cause: >-
  Daemons authenticate with a principal from a keytab, by default `host/` plus the machine's name. Usually the keytab is
  missing or out of date, or the KDC does not know the principal because DNS gives the machine another name. `Server not
  found` is about the daemon being contacted. In a pool that does not use Kerberos the line is routine.
fix:
  - >-
    For `Server not found`, run `getent hosts <the daemon's address>` on the machine that logged it. The client asks for
    `host/` plus that name, so correct DNS or `/etc/hosts` if the KDC knows another.
  - >-
    As root on the daemon's machine, test the keytab (`KERBEROS_SERVER_KEYTAB`, or the system's) with `kinit -k -t
    <keytab> host/$(hostname -f)`. If that fails, fetch a new keytab or correct `KERBEROS_SERVER_PRINCIPAL`, and run
    `condor_reconfig`.
  - >-
    For `Key version` or `Decrypt integrity`, a user's ticket may be older than the keytab: have them run `kinit` again.
  - >-
    If the pool does not use Kerberos, take it out of `SEC_DEFAULT_AUTHENTICATION_METHODS`.
  - >-
    It worked if the message stops and, in a pool that uses Kerberos,
    `_condor_SEC_CLIENT_AUTHENTICATION_METHODS=KERBEROS condor_ping -verbose -name <schedd> -pool <collector> WRITE`
    shows `Authorized: TRUE`.
signatures:
  - 'AUTH_ERROR: Client not found in Kerberos database'
  - 'AUTH_ERROR: Server not found in Kerberos database'
  - 'AUTH_ERROR: Key table entry not found'
  - 'Kerberos server authentication error:Key table entry not found'
  - 'Kerberos server authentication error:Key version is not available'
  - 'Kerberos server authentication error:Decrypt integrity check failed'
relayed_signatures:
  - 'KERBEROS: Server not found in Kerberos database'
explains:
  - kerberos-ticket-missing
sources:
  - title: HTCondor v25.13.2, condor_auth_kerberos.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_kerberos.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: 'MIT Kerberos, krb5_err.et'
    url: https://github.com/krb5/krb5/blob/473b51b640/src/lib/krb5/error_tables/krb5_err.et
