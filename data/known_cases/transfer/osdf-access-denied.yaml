id: osdf-access-denied
title: 'An OSDF or Pelican transfer was denied permission'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The cache or origin denied permission (401 or 403, Pelican error 4000). The token is missing, has expired or does not
  cover that path or writing, often because the URL points into someone else's folder, or the origin cannot read the
  file itself. An upload can also get 403 when the object already exists. If the message says "local file", "local
  object" or "local path", it is the job's own file that could not be read.
fix:
  - >-
    Check that the URL lies in your own part of the namespace and that the file is readable at the origin. For an
    upload, use a new name.
  - >-
    If no token was provided, add your site's `use_oauth_services` line. If it expired, ask the access point's admin to
    check the credmon; otherwise ask the namespace's admin.
  - >-
    For a local file, have the job's script run `chmod -R u+rX .` before it exits with the program's exit code.
  - >-
    Resubmit if you changed the submit file, or run `condor_release {job}`. It worked if the job is not held again.
signatures:
  - 'Pelican Client Error: ... server returned 403 Forbidden'
  - 'Pelican Client Error: ... request failed (HTTP status 403)'
  - 'Pelican Client Error: ... request failed (HTTP status 401)'
  - 'Pelican Client Error: ... token expired at'
  - 'Authorization Error: Error code 4000'
  - 'token appears valid but was rejected by the server'
relayed_signatures:
  - 'server returned 403 Forbidden'
  - 'request failed (HTTP status 403)'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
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
