id: osdf-checksum-mismatch
title: 'An OSDF or Pelican object arrived with the wrong checksum'
area: transfer
kind: cause
actor: submitter
basis: inferred
cause: >-
  The data does not match the checksum that the server reports (Pelican error 6006). Usually the file was changed at the
  origin under the same name, so caches hold the old version or a mixture of both. Less often one transfer or one cache
  corrupted it.
fix:
  - >-
    If an input was ever modified, give it a new name at the origin, update `transfer_input_files` and resubmit.
  - >-
    Otherwise run `condor_release {job}`, and report the server named in the message if it recurs. For an output, first
    delete the bad copy at the origin: uploads do not overwrite.
  - >-
    It worked if the job is not held again.
signatures:
  - 'checksum mismatch for ...; client computed ..., server reported'
  - 'Transfer.ChecksumMismatch Error: Error code 6006'
  - 'Pelican Client Error: ... checksum mismatch for'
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
