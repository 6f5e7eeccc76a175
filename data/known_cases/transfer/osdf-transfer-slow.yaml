id: osdf-transfer-slow
title: 'An OSDF or Pelican transfer was too slow or stalled'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The plugin cancelled the transfer because it fell below its minimum speed or made no progress (Pelican errors 6001 and
  6002). A cache or the origin is overloaded, or that execute site's network is poor. It is usually temporary.
fix:
  - >-
    Run `condor_release {job}` to try again.
  - >-
    If many jobs fail, check https://status.osg-htc.org and send the hold reason, which names the caches, to the
    federation's support.
  - >-
    It worked if the job is not held again.
signatures:
  - 'cancelled transfer, too slow; detected speed'
  - 'Transfer.SlowTransfer Error: Error code 6002'
  - 'Transfer.StoppedTransfer Error: Error code 6001'
  - 'Pelican Client Error: ... cancelled transfer, too slow'
  - 'Pelican Client Error: ... no progress for more than'
relayed_signatures:
  - 'no progress for more than ... transferred'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
sources:
  - title: 'Pelican, error_codes.yaml'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/error_codes.yaml
  - title: 'Pelican, error_helpers.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/error_helpers.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
