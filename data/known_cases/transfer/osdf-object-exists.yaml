id: osdf-object-exists
title: 'The OSDF or Pelican upload target already exists'
area: transfer
kind: cause
actor: submitter
basis: documented
cause: >-
  By default Pelican does not overwrite objects, and one already has the name in `transfer_output_remaps` or
  `output_destination` (Pelican error 5012). An earlier run or an interrupted upload left it, or several jobs write to
  the same name.
fix:
  - >-
    Give each job a new name, for example with `$(Cluster).$(Process)` in the URL, and resubmit.
  - >-
    Or delete this job's old outputs at the origin and run `condor_release {job}`, but only if nobody has downloaded
    them: caches keep the old contents.
  - >-
    It worked if the job runs again and leaves the queue without a new hold.
signatures:
  - 'remote object already exists, upload aborted'
  - 'Specification.FileAlreadyExists Error: Error code 5012'
  - 'Pelican Client Error: ... remote object already exists'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
sources:
  - title: 'Pelican, error_codes.yaml'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/error_codes.yaml
  - title: 'Pelican, handle_http.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/handle_http.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
