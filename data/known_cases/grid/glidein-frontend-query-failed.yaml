id: glidein-frontend-query-failed
title: 'The glidein frontend cannot talk to the factory''s or the pool''s collector'
area: grid
kind: cause
actor: admin
basis: documented
cause: >-
  The frontend's query of a collector failed: `factory_pool` is the factory's, and plain "collector" the user pool's. That
  collector is not running or is firewalled, `frontend.xml` names the wrong host or port, or the frontend's token is not
  accepted. The lines that follow in the debug log tell which.
fix:
  - >-
    As the frontend's account, run `condor_status -any -pool <host>:<port>` against that collector.
  - >-
    If it cannot connect, have the collector started, or correct `node` in the `<collector>` element. The factory's is
    under `<match><factory>`.
  - >-
    If it is refused, check the frontend's token in `~frontend/.condor/tokens.d` and read that collector's CollectorLog.
  - >-
    Reconfigure the frontend. It worked if its next cycle does not log this message.
signatures:
  - 'Failed to talk to factory_pool'
  - 'Failed to talk to collector. See debug log for more details'
  - 'Condor Error. Failed to talk to collector'
  - |-
    Failed to talk to collector:
    Error running '/usr/bin/condor_status
explains:
  - connection-failed
sources:
  - title: 'GlideinWMS, frontend/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/frontend/troubleshooting.html
  - title: 'GlideinWMS, glideinFrontendElement.py'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/frontend/glideinFrontendElement.py
  - title: 'GlideinWMS, glideinFrontendLib.py'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/frontend/glideinFrontendLib.py
