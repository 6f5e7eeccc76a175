id: osdf-object-not-found
title: 'The OSDF or Pelican object was not found'
area: transfer
kind: cause
actor: submitter
basis: inferred
cause: >-
  No object was found at that URL (404, Pelican error 5011). Usually the URL has a typo, or the file was moved, deleted
  or not yet written by an earlier job.
fix:
  - >-
    Check with `pelican object stat <your URL>`, or with `ls` if the origin's folder is mounted on the access point. An
    OSDF URL has three slashes: `osdf:///namespace/file`.
  - >-
    Put the file there and run `condor_release {job}`, or correct the URL and resubmit. If the file is there already, or
    an upload failed, ask the origin's admin.
  - >-
    It worked if the job is not held again.
signatures:
  - 'Pelican Client Error: ... server returned 404 Not Found'
  - 'Pelican Client Error: ... request failed (HTTP status 404)'
  - 'Pelican Client Error: ... object not found'
  - 'Specification.FileNotFound Error: Error code 5011'
  - 'using protocol osdf. Details: ... server returned 404 Not Found'
  - 'All sources report object was not found'
  - 'Object not found at any cache'
  - 'No sources reported possession of the object: ... Are you sure it exists?'
relayed_signatures:
  - 'server returned 404 Not Found'
  - '404: object not found'
  - 'remote object not found'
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
  - title: 'Pelican, director.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/director.go
  - title: 'Pelican, the director''s director.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/director/director.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
