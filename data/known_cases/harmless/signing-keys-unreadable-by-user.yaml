id: signing-keys-unreadable-by-user
title: 'A process without root cannot read the signing keys in passwords.d'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  Only root may read the token signing keys in `SEC_PASSWORD_DIRECTORY`. DAGMan, tools and other processes that run as
  an ordinary user look there while they list their authentication methods, are refused as expected, and carry on.
fix:
  - >-
    Ignore it in a `dagman.out` or a tool's output, and leave the directory readable by root only.
  - >-
    If daemons without root must issue or accept tokens, set their `SEC_PASSWORD_DIRECTORY` to a private directory of
    their own.
signatures:
  - 'Can''t open directory "/etc/condor/passwords.d" as ..., errno: 13 (Permission denied)'
sources:
  - title: 'HTCondor v25.13.2, directory.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_utils/directory.cpp
  - title: 'HTCondor v25.13.2, master.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_master.V6/master.cpp
  - title: 'HTCondor v25.13.2, condor_auth_passwd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
