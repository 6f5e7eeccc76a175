id: osdf-namespace-unknown
title: 'No origin serves that OSDF or Pelican path'
area: transfer
kind: cause
actor: submitter
basis: inferred
cause: >-
  The director found no source for the first part of the URL's path. Most often the namespace has a typo, so it does not
  exist in the federation. If the same URL worked before, its origin is offline or restarting. For an upload, the origin
  may not accept writes.
fix:
  - >-
    Check the spelling against the namespaces on the director's web page, and try `pelican object stat <your URL>`.
  - >-
    Correct the URL and resubmit. If it is right, wait or ask the origin's admin, then run `condor_release {job}`.
  - >-
    It worked if the job is not held again.
signatures:
  - 'No sources found for the requested path'
  - 'no origins found for the requested namespace'
  - 'no sources found for the requested namespace'
  - 'error while querying the director at ... No sources found for the requested path'
  - 'could not find an origin that supports PUT/DELETE operations'
  - 'No origins found for upload'
  - 'No namespace found for path. Either it doesn''t exist, or the Director is experiencing problems'
  - '404: No namespace found for path'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
  - osdf-director-unreachable
  - transfer-plugin-failed
  - transfer-plugin-no-result
sources:
  - title: 'Pelican, director.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/director/director.go
  - title: 'Pelican, director.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/director.go
  - title: 'Pelican, handle_http.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/handle_http.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
  - title: 'Pelican v7.7.0, director.go'
    url: https://github.com/PelicanPlatform/pelican/blob/v7.7.0/director/director.go
