id: glidein-credential-unusable
title: 'A glidein has no valid credential with which to join the pool'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  The glidein found no IDTOKEN or proxy that it could use. Usually the frontend's credential was not passed on, or
  expired, perhaps in the site's queue. A good proxy also fails on a node without CA certificates or a working tool to
  read it. A glidein that also has a token goes on after a message about its proxy.
fix:
  - 'On the frontend, check that the pilot credential exists, belongs to the frontend''s account and is renewed regularly.'
  - 'Make its lifetime longer than the site''s queue wait plus the glidein''s run time.'
  - 'If only one site fails, send it the preceding warnings: its nodes may lack CA certificates or `openssl`.'
  - 'It worked if newly submitted glideins appear in `condor_status` on the user pool.'
signatures:
  - 'No valid credential (x509 proxy or idtoken) found'
  - 'Proxy not valid in 1 minute, only 30 seconds left! Not enough valid time'
  - 'Could not obtain -timeleft from grid-proxy-info/voms-proxy-info/openssl'
  - |-
    Validation failed in main/check_proxy.sh.
    Could not obtain -timeleft from
explains:
  - glidein-validation-failed
sources:
  - title: 'GlideinWMS, setup_x509.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/setup_x509.sh
  - title: 'GlideinWMS, condor_startup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/condor_startup.sh
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'glideinwms, check_proxy.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/check_proxy.sh
