id: osdf-download-incomplete
title: 'An OSDF or Pelican download ended before the whole object had arrived'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  The cache or origin announced one size and delivered another. The copy at that cache is truncated or the transfer was
  cut short, which is usually transient. It also happens when the file was changed at the origin under the same name.
fix:
  - >-
    Run `condor_release {job}` if the job is held; a retry often uses another cache.
  - >-
    If the file was ever modified, give it a new name at the origin and resubmit. If one cache fails each time, send its
    name and the URL to the federation's support.
  - >-
    It worked if the job gets past its input transfer.
signatures:
  - 'download completed but received size ... does not match expected size'
explains:
  - osdf-transfer-failed
  - transfer-plugin-failed
  - stdout-file-missing
sources:
  - title: 'Pelican, handle_http.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/handle_http.go
