id: osdf-cache-unavailable
title: 'An OSDF or Pelican cache or origin was unreachable or failed'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The director had no cache to offer, or a server was unreachable, overloaded or returned an error. If every cache timed
  out waiting on the origin, the origin is at fault; if only one execute site fails, its network, HTTP proxy or CA
  certificates are. On an upload, status 500 can also mean a full disk or quota at the origin.
fix:
  - >-
    If another attempt in the message says 404 or 403, check the URL and token first. Look for an outage at
    https://status.osg-htc.org, and for an upload check your quota.
  - >-
    Once the servers answer, run `condor_release {job}`. If it lasts, send the hold reason to the federation's support,
    or to the site's admin if only one site fails.
  - >-
    It worked if the job is not held again.
signatures:
  - 'cache timed out waiting on origin'
  - 'timeout waiting for HTTP response (TCP connection successful)'
  - 'the existing TCP connection was broken (potentially caused by server restart or NAT/firewall issue)'
  - 'request throttled by cache'
  - 'Contact.ConnectionSetup Error: Error code 3006'
  - 'Pelican Client Error: ... failed connection setup'
  - 'Pelican Client Error: ... request failed (HTTP status 500)'
  - 'Pelican Client Error: ... request failed (HTTP status 503)'
  - 'No caches can fulfill this request and no fallback origins'
  - 'Transfer.HeaderTimeout Error: Error code 6004'
  - 'Transfer.OriginUnresponsive Error: Error code 6008'
  - 'Transfer.CacheOverloaded Error: Error code 6010'
  - 'Transfer.OriginSlow Error: Error code 6009'
  - 'Transfer.TimedOut Error: Error code 6003'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
  - osdf-director-unreachable
sources:
  - title: 'Pelican, error_codes.yaml'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/error_codes.yaml
  - title: 'Pelican, error_helpers.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/error_helpers.go
  - title: 'Pelican, handle_http.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/handle_http.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
