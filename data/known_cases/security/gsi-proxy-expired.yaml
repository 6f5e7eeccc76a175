id: gsi-proxy-expired
title: GSI could not load the proxy, which has probably expired
area: security
kind: cause
actor: submitter
basis: inferred
versions: '9.x and earlier'
cause: >-
  The X.509 proxy is usually past its end time: it lasts 12 hours unless more is asked for. HTCondor only guesses this
  from an error number.
fix:
  - >-
    Make a new one with `voms-proxy-init -voms <your VO> -valid <hours>:00`, or `grid-proxy-init`. If a daemon logs this
    of itself, its admin must renew that daemon's credential instead.
  - >-
    It worked if `condor_ping -verbose -name <schedd> -pool <collector> WRITE` shows `Authorized: TRUE`. If not,
    `-debug` adds Globus's own reason.
signatures:
  - 'This indicates that your user proxy has expired. Run grid-proxy-init'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
