id: no-usable-authentication-method
title: None of the default authentication methods works between these two sides
area: security
kind: cause
actor: either
basis: inferred
cause: >-
  Each authentication method that the client tried failed. The GSI, Kerberos, SSL and SciTokens entries are routine
  unless your site uses them. FS works only on one machine with a shared, writable /tmp, and IDTOKENS (from 9.0) needs a
  token that this server accepts. So usually the client is on another host or in a container, and its token is missing,
  expired or for another pool.
fix:
  - >-
    If client and daemon share a machine, check `df /tmp` and `ls -ld /tmp` (expect `drwxrwxrwt`), and run the command
    outside any container.
  - >-
    From another machine (9.0 and later), ask the admin for a token from `condor_token_create -identity <user>@<domain>`
    and save it with mode 600 in `~/.condor/tokens.d/`, or `/etc/condor/tokens.d/` for a daemon.
  - >-
    If your site uses Kerberos or GSI, renew that credential (`kinit`, `voms-proxy-init`). On 8.x the admin must list a
    method that works across hosts in `SEC_DEFAULT_AUTHENTICATION_METHODS`.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows `Authorized: TRUE`.
signatures:
  - |-
    AUTHENTICATE:1004:Failed to authenticate using GSI
    AUTHENTICATE:1004:Failed to authenticate using KERBEROS
    AUTHENTICATE:1004:Failed to authenticate using FS
  - |-
    AUTHENTICATE:1004:Failed to authenticate using SCITOKENS
    AUTHENTICATE:1004:Failed to authenticate using KERBEROS
    AUTHENTICATE:1004:Failed to authenticate using FS
  - |-
    AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    AUTHENTICATE:1004:Failed to authenticate using KERBEROS
    AUTHENTICATE:1004:Failed to authenticate using FS
explains:
  - authentication-failed
  - gsi-own-credential-unusable
  - gsi-peer-has-no-credential
  - fs-authentication-not-local
  - kerberos-ticket-missing
  - kerberos-keytab-unusable
sources:
  - title: HTCondor v25.13.2, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
  - title: HTCondor V8_8_17, authentication.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/authentication.cpp
  - title: HTCondor v25.13.2, security.rst
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/docs/admin-manual/security.rst
  - title: HTCondor V8_8_17, security.rst
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/docs/admin-manual/security.rst
