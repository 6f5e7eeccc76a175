id: glidein-factory-not-trusted
title: 'The glidein frontend does not trust the factory and ignores its entries'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The identity under which the factory advertises its entries differs from `factory_identity` in the frontend's
  configuration, or its ads carry no authenticated identity at all. The frontend therefore ignores the entries and asks
  that factory for no glideins.
fix:
  - >-
    See the real identity: `condor_status -any -pool <factory host> -af MyType AuthenticatedIdentity`, on the
    `glidefactory` lines.
  - "If it is `undefined`, ask the factory's operator to make its collector authenticate the factory."
  - >-
    Confirm it with the factory's operator, and put it in `factory_identity` on that `<collector>` in `frontend.xml`.
  - >-
    Reconfigure the frontend. It worked if its log lists the entries without this warning.
signatures:
  - 'Found an untrusted factory ... ignoring'
  - 'Found an untrusted factory ... identity mismatch'
sources:
  - title: 'GlideinWMS, frontend/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/frontend/troubleshooting.html
  - title: 'GlideinWMS, glideinFrontendElement.py'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/frontend/glideinFrontendElement.py
