id: gsi-proxy-expired
title: GSI authentication failed because the proxy has expired
area: security
kind: cause
actor: submitter
basis: inferred
versions: '9.x and earlier'
cause: >-
  The X.509 proxy that the client authenticates with is past its end time. A proxy lasts 12 hours unless more is asked for.
fix:
  - >-
    Make a new one with `voms-proxy-init -voms <your VO> -valid <hours>:00`, or `grid-proxy-init`. If a daemon logs
    this of itself, its admin must renew that daemon's credential instead.
  - >-
    Repeat the command. It worked if `voms-proxy-info -timeleft` is above zero and `condor_ping -verbose -name <schedd>
    -pool <collector> WRITE` shows `Authorized: TRUE`.
signatures:
  - 'This indicates that your user proxy has expired. Run grid-proxy-init'
explains:
  - no-usable-authentication-method
sources:
  - title: HTCondor V8_8_17, condor_auth_x509.cpp
    url: https://github.com/htcondor/htcondor/blob/V8_8_17/src/condor_io/condor_auth_x509.cpp
