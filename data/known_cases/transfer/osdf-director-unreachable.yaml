id: osdf-director-unreachable
title: 'The OSDF or Pelican director was unreachable or returned an error'
area: transfer
kind: cause
actor: either
basis: inferred
cause: >-
  Looking up the federation, or asking its director where the object is, failed (Pelican errors 2001, 2002, 3001, 6005).
  The director is restarting or down, the node's DNS, proxy, firewall or CA certificates prevent HTTPS, or the host in a
  `pelican://` URL is wrong. Error 3001 is also used when the director did answer, with an HTTP error status and a
  reason.
fix:
  - >-
    Look for an outage at https://status.osg-htc.org, and try `pelican object stat <your URL>` on the access point.
  - >-
    If the message has such a status, go by the words after it: waiting does not mend a wrong path or a refused token.
  - >-
    Wait a few minutes and run `condor_release {job}`. If the same site fails again, tell its admin.
  - >-
    It worked if the job is not held again.
signatures:
  - 'Contact.Director Error: Error code 3001'
  - 'Transfer.DirectorTimeout Error: Error code 6005'
  - 'Resolution.Timeout Error: Error code 2001'
  - 'Resolution.ConnectionFailure Error: Error code 2002'
  - 'Failed to get response from the director'
  - 'Pelican Client Error: ... error while querying the director at'
relayed_signatures:
  - 'error while querying the director at https://director.example.org'
explains:
  - osdf-transfer-failed
  - stdout-file-missing
sources:
  - title: 'Pelican, error_codes.yaml'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/error_codes.yaml
  - title: 'Pelican, director.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/client/director.go
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
