id: kerberos-ticket-missing
title: 'Kerberos authentication failed, usually for a missing or expired ticket'
area: security
kind: cause
actor: submitter
basis: inferred
cause: >-
  Most often the client has no Kerberos ticket, or an expired one. This is typical of an old `screen` or `tmux` session,
  a cron job, an SSH-key login, or a container that cannot see the ticket cache. In a pool that does not use Kerberos
  the line is routine.
fix:
  - >-
    Run `klist`. If it shows no ticket or an expired one, run `kinit` (and `aklog` if you use AFS).
  - >-
    Check that `KRB5CCNAME` names a cache that the failing process can read. Unattended jobs need `kinit -kt <keytab>
    <principal>` first.
  - >-
    If the ticket is good, add `-debug` to the test below and read the `KERBEROS:` line. Ask the admin to look for
    `Kerberos server authentication error` in the server's log. A daemon uses a keytab instead, and logs `AUTH_ERROR`.
  - >-
    Submit again. It worked if `_condor_SEC_CLIENT_AUTHENTICATION_METHODS=KERBEROS condor_ping -verbose -name <schedd>
    -pool <collector> WRITE` shows `Authorized: TRUE`.
signatures:
  - |-
    any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS
    using KERBEROS
  - 'Kerberos server authentication error:Ticket expired'
relayed_signatures:
  - 'KERBEROS: Ticket expired'
  - 'KERBEROS: No credentials cache found'
  - 'KERBEROS: Matching credential not found'
explains:
  - authentication-failed
  - fs-authentication-not-local
sources:
  - title: HTCondor v25.13.2, condor_auth_kerberos.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_kerberos.cpp
  - title: HTCondor v25.13.2, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
  - title: 'MIT Kerberos, krb5_err.et'
    url: https://github.com/krb5/krb5/blob/473b51b640/src/lib/krb5/error_tables/krb5_err.et
