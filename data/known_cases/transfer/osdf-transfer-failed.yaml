id: osdf-transfer-failed
title: 'An OSDF or Pelican transfer failed'
area: transfer
kind: cause
actor: submitter
basis: inferred
general: true
cause: >-
  The plugin could not move an `osdf://`, `pelican://` or `stash://` URL, for a reason that is missing here or not in
  the catalogue. Usually the object does not exist, the token was refused, or a cache was slow or down; only the last
  clears by itself.
fix:
  - >-
    Read all of `condor_q {job} -af HoldReason`: each attempt gives its error.
  - >-
    For an input, try `pelican object get <your URL> .` on the access point. Look for an outage at
    https://status.osg-htc.org.
  - >-
    Once that error is mended or the outage is over, run `condor_release {job}`; if the URL is wrong, correct it and
    resubmit. It worked if the job is not held again.
signatures:
  - 'Pelican Client Error:'
  - 'using protocol osdf. Details'
  - 'using protocol stash. Details'
  - 'using protocol pelican. Details'
  - 'Transfer input files failure at ... using protocol osdf. Details'
  - 'Transfer output files failure at ... using protocol osdf. Details'
  - 'Failure with pelican plugin. Exiting'
  - 'All methods failed! Unable to download file.'
  - |-
    stashcp
    unable to get list of caches
  - |-
    stashcp
    No cache found
explains:
  - transfer-plugin-failed
sources:
  - title: 'HTCondor v25.13.2, baseshadow.cpp'
    url: https://github.com/htcondor/htcondor/blob/v25.13.2/src/condor_shadow.V6.1/baseshadow.cpp
  - title: 'Pelican, plugin.go'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/cmd/plugin.go
  - title: 'Pelican, troubleshooting guide'
    url: https://github.com/PelicanPlatform/pelican/blob/4012bc4a32/docs/app/getting-help/troubleshooting/page.mdx
  - title: 'StashCache, __init__.py'
    url: https://github.com/opensciencegrid/StashCache/blob/285c7c4738/stashcp/__init__.py
