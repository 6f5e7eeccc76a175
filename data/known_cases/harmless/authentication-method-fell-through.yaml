id: authentication-method-fell-through
title: 'One authentication method failed and a later one succeeded'
area: harmless
kind: harmless
actor: either
basis: inferred
cause: >-
  Client and server try their shared authentication methods in turn. With security debugging on, each one that fails is logged,
  even though a later one works.
fix:
  - 'Do nothing, unless the command is then denied: the later method may give another identity than the one that failed.'
signatures:
  - |-
    AUTHENTICATE: method ... failed.
    Authentication was a Success.
  - |-
    TOKEN: No token found.
    Authentication was a Success.
sources:
  - title: 'HTCondor v25.13.2, condor_auth_passwd.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/condor_auth_passwd.cpp
  - title: 'HTCondor v25.13.2, authentication.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_io/authentication.cpp
