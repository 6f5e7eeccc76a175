id: glidein-download-failed
title: 'A glidein could not download its files from the factory or frontend'
area: grid
kind: cause
actor: admin
basis: inferred
cause: >-
  A starting glidein fetches its scripts and HTCondor over HTTP, often through the site's Squid proxy. Usually the web
  server is down, firewalled or lacks the file, or the Squid is not working. A failed `wget` is harmless if `curl` then
  succeeds. A "corrupted" file failed its checksum, as a stale or cut-off copy or a saved error page does.
fix:
  - 'From a worker node, fetch the file from the stage URL with `curl -f`, both directly and through the site''s proxy.'
  - >-
    If neither connects, start the web server and open its port to the sites. If the server itself answers 404 or 403,
    check that the file is in its stage directory and readable, and that the stage URL leads there.
  - 'If only the proxy fails, or its copy differs, have the site mend its Squid or `OSG_SQUID_LOCATION`.'
  - 'If both work, read the error after "stderr:"; the node''s disk may be full.'
  - 'It worked if new glideins appear in `condor_status` on the user pool.'
signatures:
  - 'Failed to load file ''...'' from ''http://factory.example.org/factory/stage'''
  - 'wget ... failed. version: ... exit code ... stderr:'
  - 'Corrupted signature file ''/tmp/glide_ab12/main/signature.sha1'''
  - 'Corrupted description file /tmp/glide_ab12/main/description.cfg'
explains:
  - glidein-validation-failed
sources:
  - title: 'GlideinWMS, glidein_startup.sh'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/creation/web_base/glidein_startup.sh
  - title: 'GlideinWMS, factory/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/factory/troubleshooting.html
  - title: 'GlideinWMS, frontend/troubleshooting.html'
    url: https://github.com/glideinWMS/glideinwms/blob/efdc530a56/doc/frontend/troubleshooting.html
